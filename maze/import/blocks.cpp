#include "base/numbers.hpp"
#include "base/refusal.hpp"
#include "maze/import/forms.hpp"

#include <algorithm>
#include <numeric>

namespace mazespool::maze {
namespace {

/// The rows that differ from the one above, and then the height.
std::vector<int> changes_in(const TileMap& tiles) {
  std::vector<int> changes;
  for (int y = 1; y <= tiles.height(); ++y) {
    if (y == tiles.height() || !std::ranges::equal(tiles.row(y), tiles.row(y - 1))) {
      changes.push_back(y);
    }
  }
  return changes;
}

/// Keeps one row of each wall and of each way, where a wall is `thickness` rows and a wall with
/// its way `pitch`.
TileMap sampled(const TileMap& tiles, int thickness, int pitch) {
  const auto row_of = [&](int y) { return y / pitch * 2 + (y % pitch < thickness ? 0 : 1); };
  TileMap fewer(tiles.width(), row_of(tiles.height() - 1) + 1);
  for (int y = 0; y < tiles.height(); ++y) {
    std::ranges::copy(tiles.row(y), fewer.row(row_of(y)).begin());
  }
  fewer.start = {tiles.start.x, row_of(tiles.start.y)};
  fewer.finish = {tiles.finish.x, row_of(tiles.finish.y)};
  return fewer;
}

TileMap evenly_shortened(const TileMap& tiles) {
  const std::vector<int> changes = changes_in(tiles);
  const int scale = std::accumulate(changes.begin(), changes.end(), 0, std::gcd<int, int>);
  return tiles.height() < 3 * scale ? tiles : sampled(tiles, scale, 2 * scale);
}

TileMap shortened(const TileMap& tiles) {
  const std::vector<int> changes = changes_in(tiles);
  const int thickness = changes.front();
  for (int pitch = tiles.height() - thickness; pitch > thickness; --pitch) {
    const auto is_on_lattice = [&](int y) { return y % pitch == 0 || y % pitch == thickness; };
    if ((tiles.height() - thickness) % pitch == 0 && std::ranges::all_of(changes, is_on_lattice)) {
      return sampled(tiles, thickness, pitch);
    }
  }
  return tiles;
}

TileMap cropped_rows(const TileMap& pixels) {
  const auto is_blank = [&](int y) { return std::ranges::count(pixels.row(y), 1) == 0; };
  int first = 0;
  int end = pixels.height();
  while (first + 1 < end && is_blank(first)) {
    ++first;
  }
  while (first + 1 < end && is_blank(end - 1)) {
    --end;
  }
  TileMap part(pixels.width(), end - first);
  for (int y = first; y < end; ++y) {
    std::ranges::copy(pixels.row(y), part.row(y - first).begin());
  }
  return part;
}

int take_side(std::string_view& file) {
  for (;;) {
    file.remove_prefix(std::min(file.find_first_not_of(" \t\r\n"), file.size()));
    if (!file.starts_with('#')) {
      return take_number<int>(file).value_or(0);
    }
    file.remove_prefix(std::min(file.find('\n'), file.size()));
  }
}

TileMap read_pbm(std::string_view file) {
  constexpr std::int64_t kMostPixels = 16'000'000;
  const bool is_packed = file.starts_with("P4");
  file.remove_prefix(2);
  const int width = take_side(file);
  const int height = take_side(file);
  if (width < 1 || height < 1 || std::int64_t{width} * height > kMostPixels) {
    throw Refusal("the picture is empty, or past the limit of 16 megapixels for a maze");
  }
  std::string bits(file.substr(std::min<std::size_t>(1, file.size())));
  std::erase_if(bits, [is_packed](char c) { return !is_packed && c != '0' && c != '1'; });
  const std::size_t stride = is_packed ? (width + 7) / 8 : width;
  if (bits.size() < stride * height) {
    throw Refusal("the picture is cut short", "save it again");
  }
  TileMap pixels(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      pixels.set_wall({x, y}, is_packed ? (bits[y * stride + x / 8] >> (7 - x % 8) & 1) != 0
                                        : bits[y * stride + x] == '1');
    }
  }
  return pixels;
}

} // namespace

TileMap at_least_scale(const TileMap& tiles) {
  return evenly_shortened(evenly_shortened(tiles).transposed()).transposed();
}

std::string tiles_of_pbm(std::string_view file) {
  TileMap tiles = read_pbm(file);
  // Its rows, and then its columns.
  for (int turn = 0; turn < 2; ++turn) {
    tiles = cropped_rows(tiles);
    tiles = shortened(tiles).transposed();
  }
  std::string text;
  for (int y = 0; y < tiles.height(); ++y) {
    std::ranges::transform(tiles.row(y), std::back_inserter(text),
                           [](std::uint8_t wall) { return wall != 0 ? '#' : ' '; });
    text += '\n';
  }
  return text;
}

} // namespace mazespool::maze
