#pragma once

#include "base/cairo/canvas.hpp"

#include <string>
#include <string_view>

namespace mazespool {

/// An opaque ARGB32 picture as a PNG file. Cairo's own writer tries every filter on every row,
/// which takes several times as long as the drawing and gains nothing on line art.
std::string png_of(cairo_surface_t* picture);

/// Throws Refusal if the file is damaged.
Surface read_png(std::string_view file);

} // namespace mazespool
