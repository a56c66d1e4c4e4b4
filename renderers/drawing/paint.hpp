#pragma once

#include "base/cairo/canvas.hpp"
#include "renderers/drawing/drawing.hpp"

namespace mazespool::renderers {

/// Adds the lines to the canvas's path.
void trace(cairo_t* canvas, const Lines& lines);

/// Draws the layer in the canvas's current colour or pattern.
void paint(cairo_t* canvas, const Layer& layer);

} // namespace mazespool::renderers
