#pragma once

#include "maze/tile_map.hpp"

namespace mazespool::renderers {

/// Pixels side by side, from `first` up to `end`.
struct PixelRun {
  int y;
  int first;
  int end;
};

/// Wall pixels that hang together by their edges.
using Island = std::vector<PixelRun>;

/// In the order of their first pixels, row by row.
void for_each_island(maze::TileMap pixels, const std::function<void(const Island&)>& visit);

} // namespace mazespool::renderers
