#pragma once

#include "base/cairo/canvas.hpp"
#include "renderers/drawing/drawing.hpp"

#include <functional>

namespace mazespool::renderers {

/// Adds the lines to the canvas's path.
void trace(cairo_t* canvas, const Lines& lines);

/// Draws the layer in the canvas's current colour or pattern.
void paint(cairo_t* canvas, const Layer& layer);

/// The other way round: the path as segments, none further than `tolerance` from its curve.
Lines flattened(double tolerance, const std::function<void(cairo_t*)>& make_path);

} // namespace mazespool::renderers
