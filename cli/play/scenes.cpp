#include "cli/play/scenes.hpp"

#include <algorithm>
#include <cmath>

namespace mazespool::cli::play {
namespace {

/// Where a map of `size` begins in a window of `room`.
int start_of(int size, int room, int focus) {
  return size <= room ? (room - size) / 2 : std::clamp(room / 2 - focus, room - size, 0);
}

/// Braille has two by four dots to a character, which makes them square.
void put_dot(Frame& frame, int x, int y) {
  constexpr char32_t kNoDots = U'\u2800';
  constexpr std::array<std::array<char32_t, 2>, 4> kDots{{{1, 8}, {2, 16}, {4, 32}, {64, 128}}};
  if (x / 2 < frame.width() && y / 4 < frame.height()) {
    const char32_t before = std::max(frame.at(x / 2, y / 4).letter, kNoDots);
    frame.put(x / 2, y / 4, {before | kDots.at(y % 4).at(x % 2)});
  }
}

void put_line(Frame& frame, Point from, Point to) {
  const Point way = to - from;
  const int steps = 1 + static_cast<int>(std::max(std::abs(way.x), std::abs(way.y)));
  for (int i = 0; i <= steps; ++i) {
    const Point dot = from + way * (static_cast<double>(i) / steps);
    put_dot(frame, static_cast<int>(std::lround(dot.x)), static_cast<int>(std::lround(dot.y)));
  }
}

} // namespace

MapScene::MapScene(Frame& frame, const maze::TileMap& tiles, maze::Tile focus, int left)
    : frame_(frame), left_(left),
      origin_{left + 2 * start_of(tiles.width(), (frame.width() - left) / 2, focus.x),
              start_of(tiles.height(), frame.height(), focus.y)} {
  for (int y = 0; y < frame.height(); ++y) {
    for (int x = std::max(left, origin_.x); x < frame.width(); ++x) {
      if (tiles.wall({(x - origin_.x) / 2, y - origin_.y})) {
        frame.put(x, y, {U'█', Colour::wall});
      }
    }
  }
}

void MapScene::mark(maze::Tile tile, std::u32string_view letters, Colour colour, int shift) const {
  int x = origin_.x + 2 * tile.x + shift;
  for (const char32_t letter : letters) {
    if (x >= left_) {
      frame_.put(x, origin_.y + tile.y, {letter, colour});
    }
    ++x;
  }
}

int draw_view(Frame& frame, const maze::TileMap& tiles, maze::Stance stance) {
  constexpr double kShareOfWidth = 0.64;
  const double scale =
      std::max(std::min((2 * frame.width() * kShareOfWidth - 1) / maze::kViewSize.x,
                        (4 * frame.height() - 1) / maze::kViewSize.y),
               0.0);
  const Point corner{0, std::max((4 * frame.height() - 1 - maze::kViewSize.y * scale) / 2, 0.0)};
  Lines lines;
  lines.segments = first_person_view(tiles, stance);
  lines.add_frame({}, maze::kViewSize);
  for (const auto& [from, to] : lines.segments) {
    put_line(frame, corner + from * scale, corner + to * scale);
  }
  return static_cast<int>(maze::kViewSize.x * scale / 2) + 2;
}

void draw_flag(Frame& frame, int step) {
  constexpr int kSquareColumns = 4;
  constexpr int kSquareRows = 2;
  // Where two squares meet, one glyph loses a column of dots as its complement gains it.
  const char32_t seam = U"█▉▊▋▌▍▎▏"[step % 8];
  for (int y = 0; y < frame.height(); ++y) {
    for (int x = 0; x < frame.width(); ++x) {
      const int column = x + step / 8;
      const bool at_seam = column % kSquareColumns == kSquareColumns - 1;
      const bool light = (column / kSquareColumns + y / kSquareRows) % 2 == 1;
      frame.put(x, y, {at_seam ? seam : U'█', Colour::plain, light});
    }
  }
}

} // namespace mazespool::cli::play
