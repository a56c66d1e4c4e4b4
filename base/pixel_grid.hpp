#pragma once

#include <cstdint>
#include <functional>
#include <span>

namespace mazespool {

/// The pixels that a printer wants for one side of an upright sheet.
struct PixelGrid {
  int width = 0;
  int height = 0;
  int dpi_across = 0;
  int dpi_down = 0;
  /// A printer that turns a sheet over may meet its back from the other side, or the other end.
  bool right_to_left = false;
  bool bottom_first = false;
};

/// Takes a picture row by row. A pixel is 0xRRGGBB, under a byte that means nothing.
using RowSink = std::function<void(std::span<const std::uint32_t>)>;

/// Draws a page when it is called.
using PixelSource = std::function<void(const PixelGrid&, const RowSink&)>;

} // namespace mazespool
