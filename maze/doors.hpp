#pragma once

#include "maze/maze.hpp"
#include "maze/recipe.hpp"

namespace mazespool::maze {

/// Opens the entrance in the top edge and the exit in the bottom edge, where a sheet has room for
/// their pictures.
void open_doors(Maze& maze, const Recipe& recipe);

} // namespace mazespool::maze
