#pragma once

#include "maze/recipe.hpp"

#include <string>
#include <string_view>

namespace mazespool::maze {

/// Reads a tile map as people type it, spreadsheets save it or generators write it. Throws Refusal,
/// naming the line or the cause.
TileMap parse_tiles(std::string_view text);

/// The recipe that imports `tiles`. Throws Refusal if they are no maze that can be solved.
Recipe recipe_for_tiles(TileMap tiles);

/// '#' for wall and a space for open. S and E mark only ends that are not openings in the border.
std::string format_tiles(const TileMap& tiles);

/// A binary PBM picture, a pixel for each tile.
std::string format_pbm(const TileRows& tiles);

} // namespace mazespool::maze
