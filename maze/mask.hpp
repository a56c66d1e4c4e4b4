#pragma once

#include "maze/maze.hpp"
#include "maze/recipe.hpp"

namespace mazespool::maze {

/// The cells of `grid` that the recipe's mask leaves, all sealed. Separate islands are joined by
/// the shortest corridors.
Cells cut_out(const AnyGrid& grid, const Recipe& recipe);

} // namespace mazespool::maze
