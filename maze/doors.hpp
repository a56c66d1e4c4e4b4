#pragma once

#include "maze/maze.hpp"
#include "maze/recipe.hpp"

namespace mazespool::maze {

/// Chooses the start in the top edge and the finish in the bottom edge, where a sheet has room for
/// their pictures, or the finish at the goal's clearing. Their walls stay closed.
void place_doors(Maze& maze, const Recipe& recipe);

/// For Ends::longest, once the maze is carved.
void move_doors_apart(Maze& maze, const Recipe& recipe);

} // namespace mazespool::maze
