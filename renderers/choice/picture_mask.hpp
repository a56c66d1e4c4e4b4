#pragma once

#include "maze/tile_map.hpp"

#include <cstdint>
#include <string>

namespace mazespool::renderers {

/// From the file's header; 0 if it has none.
std::int64_t pixels_in(std::string_view png);

/// Dark pixels are inside; transparent ones are outside. A large picture is scaled down as it is
/// read. Throws Refusal.
maze::TileMap silhouette_of_png(std::string_view png);

/// A PNG of a few kilobytes with the same silhouette, fine enough for any maze; `png` itself if
/// that is smaller in bytes and pixels. Throws Refusal.
std::string compact_mask(const std::string& png);

} // namespace mazespool::renderers
