#include "renderers/built_mazes.hpp"

#include <deque>

namespace mazespool::renderers {

maze::Puzzle built(const maze::Recipe& recipe) {
  // At a byte each. That is a hundred pages of the top level.
  constexpr std::size_t kMostSlots = 400'000;
  constexpr std::size_t kMostMazes = 200;
  thread_local std::deque<maze::Puzzle> kept;
  thread_local std::size_t slots = 0;
  if (recipe.algorithm != maze::Algorithm::designed) {
    return build(recipe);
  }
  if (const auto found = std::ranges::find(kept, recipe, &maze::Puzzle::recipe);
      found != kept.end()) {
    return *found;
  }
  maze::Puzzle puzzle = build(recipe);
  kept.push_back(puzzle);
  slots += puzzle.maze.cells.slots();
  while (slots > kMostSlots || kept.size() > kMostMazes) {
    slots -= kept.front().maze.cells.slots();
    kept.pop_front();
  }
  return puzzle;
}

} // namespace mazespool::renderers
