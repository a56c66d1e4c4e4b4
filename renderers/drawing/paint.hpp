#pragma once

#include "base/cairo/canvas.hpp"
#include "renderers/drawing/drawing.hpp"

namespace mazespool::renderers {

/// Draws the layer in the canvas's current colour or pattern.
void paint(cairo_t* canvas, const Layer& layer);

} // namespace mazespool::renderers
