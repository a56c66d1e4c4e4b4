#pragma once

#include "base/geometry.hpp"
#include "maze/maze.hpp"

/// The picture of a woven maze, whose corridors are narrower than its cells: the gap beside them
/// shows what passes over and what under. Places are those of the maze's grid, which is square.
namespace mazespool::maze {

inline constexpr double kHalfCorridor = 0.35;

/// Both edges of every corridor. Those in one line follow each other, so that they can be merged.
Lines woven_walls(const Maze& maze);

/// The space between the corridors, as rectangles that do not overlap.
Lines woven_gaps(const Maze& maze);

/// Lines along the middle of that space.
Lines woven_spines(const Maze& maze);

} // namespace mazespool::maze
