#include "maze/tile_file.hpp"

#include "base/refusal.hpp"
#include "maze/puzzle.hpp"
#include "maze/solve.hpp"

#include <fmt/core.h>

#include <bit>

namespace mazespool::maze {

Recipe recipe_for_tiles(TileMap tiles) {
  if (tiles.width() < 3 || tiles.height() < 3) {
    throw Refusal("the map is too small to be a maze", "the smallest is 3 by 3 tiles");
  }
  const Recipe recipe{.size = {tiles.width() / 2, tiles.height() / 2},
                      .imported = std::move(tiles)};
  const TileMap& map = *recipe.imported;
  if (map.wall(map.start) || map.wall(map.finish) || solve(build(recipe).maze).empty()) {
    throw Refusal("the maze has no route from its start to its finish",
                  "open a wall between them; diagonal steps do not count");
  }
  return recipe;
}

std::string format_tiles(const TileMap& tiles) {
  const std::size_t line = tiles.width() + 1;
  std::string text(line * tiles.height(), '\n');
  for (int y = 0; y < tiles.height(); ++y) {
    std::ranges::transform(tiles.row(y), &text[y * line], [](std::uint8_t wall) {
      return static_cast<char>(' ' + wall * ('#' - ' '));
    });
  }
  if (!tiles.on_border(tiles.start) || !tiles.on_border(tiles.finish)) {
    text[tiles.start.y * line + tiles.start.x] = 'S';
    text[tiles.finish.y * line + tiles.finish.x] = 'E';
  }
  return text;
}

std::string format_pbm(const TileRows& tiles) {
  static_assert(std::endian::native == std::endian::little);
  // Multiplying by this gathers the low bits of eight bytes into the top byte, first byte highest.
  constexpr std::uint64_t kGather = 0x8040201008040201;
  std::string picture = fmt::format("P4\n{} {}\n", tiles.width, tiles.height);
  const std::size_t header = picture.size();
  std::vector<std::uint64_t> row((tiles.width + 7) / 8);
  picture.resize(header + row.size() * tiles.height);
  for (int y = 0; y < tiles.height; ++y) {
    tiles.fill(
        y, {reinterpret_cast<std::uint8_t*>(row.data()), static_cast<std::size_t>(tiles.width)});
    std::ranges::transform(row, &picture[header + y * row.size()], [](std::uint64_t eight) {
      return static_cast<char>(eight * kGather >> 56);
    });
  }
  return picture;
}

} // namespace mazespool::maze
