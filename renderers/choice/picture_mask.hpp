#pragma once

#include "maze/tile_map.hpp"

#include <cstdint>
#include <string>

namespace mazespool::renderers {

/// From the file's header; 0 if it has none.
std::int64_t pixels_in(std::string_view png);

/// What is opaque, or else differs from the background, with an outline's inside filled. A large
/// picture is scaled down as it is read. Throws Refusal.
maze::TileMap silhouette_of_png(std::string_view png);

/// Why a maze of this shape would not be recognized, as "is only thin lines"; empty if it would.
std::string doubt_about(maze::TileMap silhouette);

/// A PNG of a few kilobytes with the same silhouette, fine enough for any maze; `png` itself if
/// that is smaller in bytes and pixels. Throws Refusal.
std::string compact_mask(const std::string& png);

} // namespace mazespool::renderers
