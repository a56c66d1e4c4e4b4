#pragma once

#include "maze/tile_map.hpp"

#include <cstdint>
#include <vector>

namespace mazespool::maze {

/// A mirrored map of 28 by 31 tiles with no dead ends. The player begins at `start`; `finish` lies
/// in the pen. The two open tiles in the border are the mouths of the tunnel.
TileMap arcade_map(std::uint64_t seed);

/// Whether the tile is the inside of the pen, or its gate.
bool in_arcade_pen(Tile tile);

/// The tiles that hold a dot, big ones included.
std::vector<Tile> arcade_dots(const TileMap& map);

/// The four dots nearest the corners.
std::vector<Tile> arcade_big_dots(const TileMap& map);

} // namespace mazespool::maze
