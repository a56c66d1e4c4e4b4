#include "renderers/escpos/bitmap.hpp"

#include <array>
#include <bit>

namespace mazespool::renderers::escpos {
namespace {

int dots_for(double millimetres, double dpi) {
  return std::max(1, static_cast<int>(std::ceil(millimetres * dpi / kMillimetresPerInch - 0.01)));
}

/// On these machines cairo keeps the leftmost dot in the low bit.
constexpr auto kReversed = [] {
  static_assert(std::endian::native == std::endian::little);
  std::array<char, 256> reversed{};
  for (unsigned byte = 0; byte < reversed.size(); ++byte) {
    for (int bit = 0; bit < 8; ++bit) {
      reversed[byte] = static_cast<char>(reversed[byte] | (byte >> bit & 1) << (7 - bit));
    }
  }
  return reversed;
}();

} // namespace

Bitmap::Bitmap(Point millimetres, double dpi, const std::function<void(cairo_t*)>& draw)
    : width_(dots_for(millimetres.x, dpi)), height_(dots_for(millimetres.y, dpi)),
      stride_(cairo_format_stride_for_width(CAIRO_FORMAT_A1, width_ + 16)) {
  // A cairo surface has fewer than 32768 rows.
  constexpr int kBand = 8192;
  bits_.resize(static_cast<std::size_t>(stride_) * height_);
  for (int top = 0; top < height_; top += kBand) {
    auto* rows = reinterpret_cast<unsigned char*>(&bits_[static_cast<std::size_t>(top) * stride_]);
    const Surface surface(cairo_image_surface_create_for_data(
        rows, CAIRO_FORMAT_A1, width_, std::min(kBand, height_ - top), stride_));
    const Canvas canvas(cairo_create(surface.get()));
    cairo_set_antialias(canvas.get(), CAIRO_ANTIALIAS_NONE);
    cairo_set_tolerance(canvas.get(), 0.25);
    cairo_translate(canvas.get(), 0, -top);
    cairo_scale(canvas.get(), dpi / kMillimetresPerInch, dpi / kMillimetresPerInch);
    draw(canvas.get());
    check(cairo_status(canvas.get()));
  }
  for (char& byte : bits_) {
    byte = kReversed[static_cast<unsigned char>(byte)];
  }
}

} // namespace mazespool::renderers::escpos
