#pragma once

#include "maze/tile_map.hpp"

#include <string>

/// The forms in which generators write mazes, each brought to lines with # for a wall tile, and S
/// and E for the ends. These throw Refusal.
namespace mazespool::maze {

/// What is no maze, such as a title, stays text, and each row of a text map stays on its line.
std::string in_usual_marks(std::string_view file);

/// For walls that are drawn as lines: `+--+`, `_|` or box characters. Empty if they are not.
std::string tiles_of_drawing(std::u32string_view text);

/// A tile for each block of a picture, whose walls may be thinner than its ways.
std::string tiles_of_pbm(std::string_view file);

/// Undoes the doubling, or any other even enlargement, of all tiles across or down.
TileMap at_least_scale(const TileMap& tiles);

} // namespace mazespool::maze
