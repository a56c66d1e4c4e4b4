#include "base/cairo/bands.hpp"

#include <algorithm>

namespace mazespool {

void draw_in_bands(int width, int height, const std::function<void(cairo_t*)>& draw,
                   const RowSink& use) {
  constexpr int kBandPixels = 5 << 18;
  const int band_rows = std::clamp(kBandPixels / width, 1, height);
  const Surface band(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, band_rows));
  const std::ptrdiff_t stride = cairo_image_surface_get_stride(band.get());
  for (int top = 0; top < height; top += band_rows) {
    const Canvas canvas(cairo_create(band.get()));
    cairo_translate(canvas.get(), 0, -top);
    draw(canvas.get());
    check(cairo_status(canvas.get()));
    cairo_surface_flush(band.get());
    for (int row = 0; row < std::min(band_rows, height - top); ++row) {
      const void* first = cairo_image_surface_get_data(band.get()) + row * stride;
      use({static_cast<const std::uint32_t*>(first), static_cast<std::size_t>(width)});
    }
  }
}

} // namespace mazespool
