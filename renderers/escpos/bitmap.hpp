#pragma once

#include "base/units.hpp"
#include "renderers/drawing/paint.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace mazespool::renderers::escpos {

/// For a Bitmap's canvas. A tint replaces what lies beneath it.
void use_tint(cairo_t* canvas, Fill fill);

/// Rows of dots, with the leftmost dot in the high bit.
class Bitmap {
public:
  /// Has `draw` paint in millimetres. What it paints after use_tint() becomes a screen of dots,
  /// each `screen_dot` across; with 0 there are no tints, and it may paint in greys.
  Bitmap(Point millimetres, double dpi, int screen_dot, const std::function<void(cairo_t*)>& draw);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }

  /// Without its blank bytes on the right.
  [[nodiscard]] std::string_view row(int y) const {
    const std::string_view whole = whole_row(y);
    return whole.substr(0, whole.find_last_not_of('\0') + 1);
  }

  /// The eight dots from `y` downward, with the top one in the high bit; blank below the last row.
  [[nodiscard]] char eight_dots_down(int x, int y) const {
    unsigned dots = 0;
    for (int row = y; row < std::min(y + 8, height_); ++row) {
      const auto byte =
          static_cast<unsigned char>(bits_[static_cast<std::size_t>(row) * stride_ + x / 8]);
      dots |= (byte >> (7 - x % 8) & 1U) << (7 - (row - y));
    }
    return static_cast<char>(dots);
  }

  /// Padded with blanks to a multiple of 24 dots.
  [[nodiscard]] std::string_view whole_row(int y) const {
    return {&bits_[static_cast<std::size_t>(y) * stride_], static_cast<std::size_t>(stride_)};
  }

private:
  int width_;
  int height_;
  int stride_;
  std::string bits_;
};

} // namespace mazespool::renderers::escpos
