#pragma once

#include "maze/maze.hpp"

namespace mazespool::maze {

/// Takes `wanted` out of the maze, whose cells are still sealed, to make room for a picture. Does
/// nothing, and returns false, if that would breach the rim or cut the maze in two.
bool add_clearing(Maze& maze, Clearing::Use use, std::vector<Cell> wanted);

/// Makes a clearing for the goal as near the middle as the maze is thick enough for one.
void add_goal_clearing(Maze& maze);

} // namespace mazespool::maze
