#pragma once

#include <string>
#include <vector>

namespace mazespool::cli::play {

enum class Colour { plain, wall, player, goal, trail };

struct Glyph {
  char32_t letter = U' ';
  Colour colour = Colour::plain;
  bool reversed = false;

  bool operator==(const Glyph&) const = default;
};

/// What the screen should show: a picture of characters between two lines of text.
class Frame {
public:
  Frame(int width, int height)
      : width_(width), height_(height), glyphs_(static_cast<std::size_t>(width) * height) {}

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] Glyph at(int x, int y) const { return glyphs_[y * width_ + x]; }

  /// What lies outside is dropped.
  void put(int x, int y, Glyph glyph) {
    if (x >= 0 && x < width_ && y >= 0 && y < height_) {
      glyphs_[y * width_ + x] = glyph;
    }
  }

  std::string header;
  std::string footer;
  /// Lines in a box over the middle of the picture.
  std::vector<std::string> notice;

private:
  int width_;
  int height_;
  std::vector<Glyph> glyphs_;
};

} // namespace mazespool::cli::play
