#pragma once

#include "maze/difficulty.hpp"
#include "maze/puzzle.hpp"

namespace mazespool::renderers {

/// In millimetres: the cell that a hand of that level's age can stay within. It is a wish, which
/// gives way where the paper is small.
double wished_cell(int level);

/// Whether a child at that level can cope with cells of this shape. At level 0 anyone can.
bool suits_level(maze::Shape shape, int level);

/// The backtracker's texture at that level.
int texture_at(int level);

/// Whether a level says more about this maze than its size, so that it can be measured against one.
bool is_measurable(const maze::Recipe& recipe);

/// How a maze compares with the level that was asked for.
struct Verdict {
  /// The level that it has by measure.
  int stars = 0;
  /// Whether it is between the floor and the ceiling of the level, or of the highest that its cells
  /// have room for.
  bool will_do = true;
  /// For choosing among mazes; 0 is best.
  int miss = 0;
};

/// With a level of 0 there are no stars, and any maze will do.
Verdict judge(const maze::Puzzle& puzzle, int level);

} // namespace mazespool::renderers
