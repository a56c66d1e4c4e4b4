#pragma once

#include <string>
#include <vector>

namespace mazespool::test {

/// A page as CUPS's own reader finds it in PWG or Apple raster.
struct RasterPage {
  int width = 0;
  int height = 0;
  int dpi_across = 0;
  int dpi_down = 0;
  int bits_per_pixel = 0;
  bool two_sided = false;
  /// Row by row; 255 is white.
  std::vector<unsigned char> greys;

  [[nodiscard]] int grey(int x, int y) const {
    return greys.at(static_cast<std::size_t>(y) * width + x);
  }
};

/// Throws if a page is not whole.
std::vector<RasterPage> read_raster(std::string_view document);

/// A page of a PDF, counted from 1, as Poppler draws it.
RasterPage draw_pdf(const std::string& pdf, int page, int dpi);

enum class Turn { none, left, half, left_to_right, top_to_bottom };

/// The largest difference in grey between the two, once `expected` is turned, in any square of 4
/// mm.
int difference(const RasterPage& found, const RasterPage& expected, Turn turn = Turn::none);

} // namespace mazespool::test
