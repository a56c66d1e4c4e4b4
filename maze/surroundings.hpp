#pragma once

#include "base/geometry.hpp"
#include "maze/maze.hpp"

/// The parts of a maze's picture that are no corridors. Places are those of the maze's grid.
namespace mazespool::maze {

/// The border of these cells, and of any holes among them, as closed loops of segments.
Lines loops_around(const Maze& maze, const std::vector<Cell>& cells);

/// The largest box of that height over width that stands free in the middle of the clearing.
Box room_in(const Maze& maze, const Clearing& clearing, double aspect);

} // namespace mazespool::maze
