#pragma once

#include "base/cairo/canvas.hpp"
#include "base/pixel_grid.hpp"

namespace mazespool {

/// Makes an opaque picture of any size, with only a band of it in memory at a time. `draw` is
/// called for each band, and draws the whole picture; the canvas's clip tells how much of it is
/// needed.
void draw_in_bands(int width, int height, const std::function<void(cairo_t*)>& draw,
                   const RowSink& use);

} // namespace mazespool
