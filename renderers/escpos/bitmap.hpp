#pragma once

#include "base/units.hpp"
#include "renderers/drawing/paint.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace mazespool::renderers::escpos {

/// Rows of dots, with the leftmost dot in the high bit.
class Bitmap {
public:
  /// Has `draw` paint in millimetres.
  Bitmap(Point millimetres, double dpi, const std::function<void(cairo_t*)>& draw);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }

  /// Without its blank bytes on the right.
  [[nodiscard]] std::string_view row(int y) const {
    const std::string_view whole(&bits_[static_cast<std::size_t>(y) * stride_], stride_);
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

  /// The twelve dots from `x`, a multiple of 12; blank below the last row.
  [[nodiscard]] std::uint16_t twelve_dots(int x, int y) const {
    if (y >= height_) {
      return 0;
    }
    const std::size_t at = static_cast<std::size_t>(y) * stride_ + x / 8;
    const unsigned both =
        static_cast<unsigned char>(bits_[at]) << 8 | static_cast<unsigned char>(bits_[at + 1]);
    return both >> (4 - x % 8) & 0xFFF;
  }

private:
  int width_;
  int height_;
  int stride_;
  std::string bits_;
};

} // namespace mazespool::renderers::escpos
