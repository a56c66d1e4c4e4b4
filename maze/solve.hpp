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

/// A way off the route.
struct FalseBranch {
  Cell first = 0;
  /// The most cells that a walk into it can pass.
  int depth = 0;
};

/// A cell of the route where false branches leave.
struct Fork {
  /// Its place in the route.
  int step = 0;
  std::vector<FalseBranch> branches;
};

/// In the route's order, leaving out the branches that are no deeper than `ignored_depth`.
std::vector<Fork> forks_along(const Maze& maze, const std::vector<Cell>& route, int ignored_depth);

/// What forks_along() would give for a greater depth.
std::vector<Fork> deeper_than(int ignored_depth, std::vector<Fork> forks);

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

/// `forks` are all those along the route.
Grade grade(const std::vector<Cell>& route, const std::vector<Fork>& forks);

} // namespace mazespool::maze
