#include "renderers/choice/islands.hpp"

#include <algorithm>

namespace mazespool::renderers {
namespace {

/// Where the next wall pixel of `row` lies; `end` if none does before that.
int next_wall(std::span<const std::uint8_t> row, int from, int end) {
  return static_cast<int>(std::find(row.begin() + from, row.begin() + end, 1) - row.begin());
}

/// Clears the run that holds `pixel`.
PixelRun take_run(maze::TileMap& pixels, maze::Tile pixel) {
  const std::span row = pixels.row(pixel.y);
  const auto within = row.begin() + pixel.x;
  const auto first = std::find(std::reverse_iterator(within), row.rend(), 0).base();
  const auto end = std::find(within, row.end(), 0);
  std::fill(first, end, 0);
  return {pixel.y, static_cast<int>(first - row.begin()), static_cast<int>(end - row.begin())};
}

Island take_island(maze::TileMap& pixels, maze::Tile start) {
  Island island{take_run(pixels, start)};
  for (std::size_t next = 0; next < island.size(); ++next) {
    const PixelRun run = island[next];
    for (const int y : {run.y - 1, run.y + 1}) {
      if (y < 0 || y == pixels.height()) {
        continue;
      }
      for (int x = run.first; (x = next_wall(pixels.row(y), x, run.end)) < run.end;) {
        island.push_back(take_run(pixels, {x, y}));
      }
    }
  }
  return island;
}

} // namespace

void for_each_island(maze::TileMap pixels, const std::function<void(const Island&)>& visit) {
  for (int y = 0; y < pixels.height(); ++y) {
    for (int x = 0; (x = next_wall(pixels.row(y), x, pixels.width())) < pixels.width();) {
      visit(take_island(pixels, {x, y}));
    }
  }
}

} // namespace mazespool::renderers
