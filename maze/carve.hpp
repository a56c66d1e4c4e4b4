#pragma once

#include "maze/maze.hpp"
#include "maze/recipe.hpp"

namespace mazespool::maze {

/// Joins the sealed cells of `maze`, whose doors are placed, into a tree by the recipe's algorithm.
void carve(Maze& maze, const Recipe& recipe, Random& random);

/// The algorithms that need whole rows of squares.
void carve_eller(const SquareGrid& grid, Cells& cells, Random& random);
void carve_sidewinder(const SquareGrid& grid, Cells& cells, Random& random);
void carve_binary_tree(const SquareGrid& grid, Cells& cells, Random& random);
void carve_division(const SquareGrid& grid, Cells& cells, Random& random);

} // namespace mazespool::maze
