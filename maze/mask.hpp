#pragma once

#include "maze/maze.hpp"
#include "maze/recipe.hpp"

namespace mazespool::maze {

/// The cells of `grid` that the recipe's mask leaves, all sealed. Separate islands are joined by
/// the shortest corridors.
Cells cut_out(const AnyGrid& grid, const Recipe& recipe);

/// The cells of those corridors, for a masked maze.
std::vector<Cell> causeways_of(const Maze& maze, const Recipe& recipe);

/// A part of an outline that makes it what it is, in the outline's box of 100 by 100.
struct Feature {
  Clearing::Use use;
  Tile corner;
  Tile size;
};

std::vector<Feature> features_of(Mask mask);

/// Makes a clearing for each feature of the recipe's mask that there is room for.
void clear_features(Maze& maze, const Recipe& recipe);

} // namespace mazespool::maze
