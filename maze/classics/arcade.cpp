#include "maze/classics/arcade.hpp"

#include "maze/random.hpp"

#include <algorithm>
#include <cstdlib>

namespace mazespool::maze {
namespace {

constexpr int kWidth = 28;
constexpr int kHeight = 31;
constexpr int kLastLeftColumn = kWidth / 2 - 1;
/// The corridor that runs around the pen.
constexpr int kRingLeft = 9;
constexpr int kRingTop = 11;
constexpr int kRingBottom = 17;
constexpr int kStartRow = 23;

/// A straight piece of corridor in the left half, from one crossing to the next or to the middle.
struct Corridor {
  Tile from;
  Tile to;

  [[nodiscard]] Tile heading() const { return from.x == to.x ? kDown : kRight; }
};

void set_mirrored(TileMap& map, Tile tile, bool wall) {
  map.set_wall(tile, wall);
  map.set_wall({kWidth - 1 - tile.x, tile.y}, wall);
}

/// Sets the tiles between the corridor's ends.
void set_between(TileMap& map, Corridor corridor, bool wall) {
  for (Tile at = corridor.from + corridor.heading(); at != corridor.to;
       at = at + corridor.heading()) {
    set_mirrored(map, at, wall);
  }
}

bool within_ring(Tile tile) {
  return tile.x > kRingLeft && tile.y > kRingTop && tile.y < kRingBottom;
}

bool must_stay(Corridor corridor) {
  const bool on_ring =
      corridor.from.x >= kRingLeft && corridor.from.y >= kRingTop && corridor.to.y <= kRingBottom;
  return on_ring || (corridor.to.y == kStartRow && corridor.to.x > kLastLeftColumn);
}

int ways_from(const TileMap& map, Tile tile) {
  return static_cast<int>(
      std::ranges::count_if(kHeadings, [&](Tile heading) { return map.open(tile + heading); }));
}

bool linked(TileMap map, Tile from, Tile to) {
  std::vector<Tile> pending{from};
  while (!pending.empty() && map.open(to)) {
    const Tile tile = pending.back();
    pending.pop_back();
    // Staying in the left half keeps each half connected by itself.
    if (map.open(tile) && tile.x <= kLastLeftColumn) {
      map.set_wall(tile);
      for (const Tile heading : kHeadings) {
        pending.push_back(tile + heading);
      }
    }
  }
  return map.wall(to);
}

/// Crossings are three or more tiles apart, which makes every island thick.
std::vector<Corridor> all_corridors(Random& random) {
  const std::array columns{1, random.between(4, 6), kRingLeft, 12, kWidth - 1 - 12};
  const std::array rows{1, random.between(4, 5), 8, kRingTop, 14, kRingBottom, 20, kStartRow, 26,
                        29};
  std::vector<Corridor> corridors;
  for (std::size_t y = 0; y < rows.size(); ++y) {
    for (std::size_t x = 0; x + 1 < columns.size(); ++x) {
      corridors.push_back({{columns[x], rows[y]}, {columns[x + 1], rows[y]}});
      if (y > 0) {
        corridors.push_back({{columns[x], rows[y - 1]}, {columns[x], rows[y]}});
      }
    }
  }
  std::erase_if(corridors, [](Corridor c) { return within_ring(c.from) || within_ring(c.to); });
  return corridors;
}

void close_unless_needed(TileMap& map, Corridor corridor) {
  if (must_stay(corridor) || ways_from(map, corridor.from) < 3 || ways_from(map, corridor.to) < 3) {
    return;
  }
  set_between(map, corridor, true);
  if (corridor.to.x <= kLastLeftColumn && !linked(map, corridor.from, corridor.to)) {
    set_between(map, corridor, false);
  }
}

template <class Test>
std::vector<Tile> tiles_where(Test test) {
  std::vector<Tile> tiles;
  for (int y = 0; y < kHeight; ++y) {
    for (int x = 0; x < kWidth; ++x) {
      if (test(Tile{x, y})) {
        tiles.push_back({x, y});
      }
    }
  }
  return tiles;
}

} // namespace

TileMap arcade_map(std::uint64_t seed) {
  Random random(seed);
  TileMap map(kWidth, kHeight, true);
  std::vector<Corridor> corridors = all_corridors(random);
  for (const Corridor corridor : corridors) {
    set_mirrored(map, corridor.from, false);
    set_between(map, corridor, false);
    set_mirrored(map, corridor.to, false);
  }
  random.shuffle(corridors);
  for (const Corridor corridor : corridors) {
    // Closing all that can be closed would leave hardly a choice of ways.
    if (random.chance(60)) {
      close_unless_needed(map, corridor);
    }
  }
  set_mirrored(map, {0, kRingTop + 3 * random.between(0, 2)}, false);
  for (const Tile tile : tiles_where(in_arcade_pen)) {
    map.set_wall(tile, false);
  }
  map.start = {kLastLeftColumn, kStartRow};
  map.finish = {kLastLeftColumn, 14};
  return map;
}

bool in_arcade_pen(Tile tile) {
  const int x = std::min(tile.x, kWidth - 1 - tile.x);
  const bool gate = x == kLastLeftColumn && tile.y == kRingTop + 1;
  return gate || (x > kRingLeft + 1 && tile.y > kRingTop + 1 && tile.y < kRingBottom - 1);
}

std::vector<Tile> arcade_dots(const TileMap& map) {
  return tiles_where([&](Tile tile) {
    return map.open(tile) && !map.on_border(tile) && !in_arcade_pen(tile) && tile != map.start;
  });
}

std::vector<Tile> arcade_big_dots(const TileMap& map) {
  // Every crossing stays open, and these four are crossings.
  const int right = map.width() - 2;
  const int bottom = map.height() - 2;
  return {{1, 1}, {right, 1}, {1, bottom}, {right, bottom}};
}

} // namespace mazespool::maze
