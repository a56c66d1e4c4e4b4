#pragma once

#include "maze/difficulty.hpp"
#include "maze/recipe.hpp"

/// The textbook algorithms carve first, and leave the route and its forks to chance. This one works
/// as a person would. It draws a winding route of the level's length. It cuts the route into
/// stretches, and in each plants a false branch where that sets off nearer to a door than the route
/// does. Then all branches grow in turn, a cell at a time, so that they share the room that is left
/// and each gets deep. The draft is measured, and drawn afresh until it meets the level.
///
/// Printed codes depend on every draw and every constant in this folder.
namespace mazespool::maze {

/// Joins the sealed cells of `maze`, whose start and finish are placed, into a tree. Where no draft
/// within a fixed amount of work meets the recipe's level, the nearest is kept.
void design(Maze& maze, const Recipe& recipe, Random& random);

} // namespace mazespool::maze
