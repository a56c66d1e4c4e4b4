#pragma once

#include "preview/draw/cairo.hpp"

#include <string>

namespace mazespool::drawn_paper {

/// An opaque ARGB32 picture as a PNG file. Cairo's own writer tries every filter on every row,
/// which takes several times as long as the drawing and gains nothing on line art.
std::string png_of(cairo_surface_t* picture);

} // namespace mazespool::drawn_paper
