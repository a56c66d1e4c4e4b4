#pragma once

#include "renderers/drawing/drawing.hpp"

#include <cairo.h>

#include <memory>

namespace mazespool {

template <auto Destroy>
struct DestroyWith {
  void operator()(auto* handle) const { Destroy(handle); }
};

using Surface = std::unique_ptr<cairo_surface_t, DestroyWith<cairo_surface_destroy>>;
using Canvas = std::unique_ptr<cairo_t, DestroyWith<cairo_destroy>>;

/// Throws if cairo has met an error, such as running out of memory.
void check(cairo_status_t status);

/// Draws the layer in the canvas's current colour.
void paint(cairo_t* canvas, const Layer& layer);

} // namespace mazespool
