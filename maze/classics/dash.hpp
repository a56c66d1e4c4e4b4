#pragma once

#include "maze/recipe.hpp"

namespace mazespool::maze {

/// The barrier field as it is played, from left to right: 31 by 20 tiles for kDashSize. On paper,
/// and so in `size` and tiles_of(), it is transposed to run along a roll.
TileMap dash_field(Size size, std::uint64_t seed);

} // namespace mazespool::maze
