#include "renderers/choice/levels.hpp"

#include "maze/kinds.hpp"

namespace mazespool::renderers {

double wished_cell(int level) {
  constexpr std::array<double, maze::kTopLevel> kCells{12, 12, 9, 6, 6, 4.5, 4.5, 3, 3, 3};
  return kCells.at(level - 1);
}

bool suits_level(maze::Shape shape, int level) {
  const int least_level = shape == maze::Shape::triangle ? 5 : 3;
  return level == 0 || level >= least_level || shape == maze::Shape::square ||
         shape == maze::Shape::hex;
}

int texture_at(int level) {
  return level > 5 ? 1 : 0;
}

bool is_measurable(const maze::Recipe& recipe) {
  return traits_of(recipe.kind).free_form && !recipe.imported;
}

Verdict judge(const maze::Puzzle& puzzle, int level) {
  if (level == 0 || !is_measurable(puzzle.recipe)) {
    return {.stars = level};
  }
  const maze::Difficulty difficulty = measure(puzzle.maze);
  const int reachable = std::min(level, maze::level_for_cells(puzzle.maze.cells.list().size()));
  const maze::Aim& aim = maze::aim_at(reachable);
  return {level_of(difficulty), aim.choices_off(difficulty.met) == 0, aim.miss(difficulty)};
}

} // namespace mazespool::renderers
