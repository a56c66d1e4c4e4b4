#pragma once

#include "maze/maze.hpp"

namespace mazespool::maze {

/// Digs a tunnel under `percent` of the straight corridors that have room for one, and closes
/// other passages so that there is still one route between any two cells. Square grids only.
void weave(Maze& maze, int percent, Random& random);

/// Opens `percent` of the dead ends into loops.
void braid(Maze& maze, int percent, Random& random);

} // namespace mazespool::maze
