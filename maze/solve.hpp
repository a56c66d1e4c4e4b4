#pragma once

#include "maze/maze.hpp"

#include <span>

namespace mazespool::maze {

/// What a breadth-first walk from some cells finds.
struct Flood {
  /// Steps from the nearest source; -1 for a slot that was not reached.
  std::vector<int> distance;
  /// The cell from which each was entered.
  std::vector<Cell> came_from;
  /// The cells reached, nearest first.
  std::vector<Cell> order;

  /// From a source to `cell`; empty if there is no way.
  [[nodiscard]] std::vector<Cell> way_to(Cell cell) const;
};

Flood flood(const Maze& maze, std::span<const Cell> sources);
Flood flood(const Maze& maze, Cell source);

/// A shortest route from start to finish; empty if there is none.
std::vector<Cell> solve(const Maze& maze);

/// What a solver meets on the way.
struct Grade {
  /// Cells on the route.
  int route = 0;
  /// Cells on the route where a false branch leaves it.
  int forks = 0;
  /// How deep each false branch leads, added up.
  int false_depth = 0;

  [[nodiscard]] int score() const { return route + 2 * forks + false_depth / 2; }
};

Grade grade(const Maze& maze);

} // namespace mazespool::maze
