#include "maze/tile_map.hpp"

#include <algorithm>

namespace mazespool::maze {

TileMap TileMap::transposed() const {
  TileMap turned(height_, width_);
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x) {
      turned.set_wall({y, x}, wall({x, y}));
    }
  }
  turned.start = {start.y, start.x};
  turned.finish = {finish.y, finish.x};
  return turned;
}

TileRows rows_of(const TileMap& tiles) {
  return {tiles.width(), tiles.height(), [&tiles](int y, std::span<std::uint8_t> row) {
            std::ranges::copy(tiles.row(y), row.begin());
          }};
}

unsigned wall_links(const TileMap& tiles, Tile tile, bool hollow) {
  unsigned links = 0;
  // Which walls there are is a toss of a coin, so this loop must not branch on it.
  for (unsigned i = 0; i < kHeadings.size(); ++i) {
    links |= static_cast<unsigned>(tiles.wall(tile + kHeadings[i])) << i;
  }
  for (unsigned i = 0; hollow && i < kHeadings.size(); ++i) {
    const Tile next = tile + kHeadings[i];
    const Tile aside{kHeadings[i].y, kHeadings[i].x};
    const auto flanked = [&](Tile at) { return tiles.wall(at + aside) && tiles.wall(at - aside); };
    if (flanked(tile) && flanked(next)) {
      links &= ~(1U << i);
    }
  }
  return links;
}

} // namespace mazespool::maze
