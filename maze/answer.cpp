#include "maze/kinds.hpp"
#include "maze/puzzle.hpp"
#include "maze/quests.hpp"
#include "maze/solve.hpp"

namespace mazespool::maze {
namespace {

/// The shortest way from start to finish that passes all of `stops`.
std::vector<Cell> tour(const Maze& maze, std::vector<Cell> stops) {
  std::ranges::sort(stops);
  std::vector<Flood> floods;
  std::vector<std::size_t> order;
  for (const Cell stop : stops) {
    order.push_back(floods.size());
    floods.push_back(flood(maze, stop));
  }
  floods.push_back(flood(maze, maze.finish.cell));
  order.push_back(stops.size());
  std::vector<Cell> best;
  do {
    std::vector<Cell> way{maze.start.cell};
    for (const std::size_t goal : order) {
      const std::vector<Cell> leg = floods[goal].way_to(way.back());
      way.insert(way.end(), leg.rbegin() + 1, leg.rend());
    }
    if (best.empty() || way.size() < best.size()) {
      best = std::move(way);
    }
  } while (std::next_permutation(order.begin(), order.end() - 1));
  return best;
}

/// The route, with a detour there and back to each token that lies beside it.
std::vector<Cell> way_past(const Maze& maze, const std::vector<Token>& tokens) {
  std::vector<Cell> way = solve(maze);
  const Flood astray = flood(maze, way);
  for (const Token& token : tokens) {
    const std::vector<Cell> there = astray.way_to(token.cell);
    std::vector<Cell> detour(there.begin(), there.end() - 1);
    detour.insert(detour.end(), there.rbegin(), there.rend() - 1);
    way.insert(std::ranges::find(way, there.front()), detour.begin(), detour.end());
  }
  return way;
}

} // namespace

std::vector<Cell> answer_route(const Puzzle& puzzle) {
  if (puzzle.recipe.quest == Quest::collect) {
    return way_past(puzzle.maze, tokens_of(puzzle));
  }
  const auto big_dots = traits_of(puzzle.recipe.kind).big_dots;
  if (big_dots == nullptr) {
    return solve(puzzle.maze);
  }
  std::vector<Cell> stops;
  for (const Tile dot : big_dots(*puzzle.source_tiles)) {
    stops.push_back(std::get<SquareGrid>(puzzle.maze.grid).cell_at(dot));
  }
  return tour(puzzle.maze, stops);
}

} // namespace mazespool::maze
