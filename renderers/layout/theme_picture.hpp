#pragma once

#include "renderers/drawing/drawing.hpp"
#include "renderers/layout/paper.hpp"

namespace mazespool::renderers {

/// The width and height of the emoji's ink on that paper, the larger of which is 1.
Point picture_size(const Paper& paper, std::string_view emoji);

/// The emoji with its ink's top left corner at `corner`, and its longer side that long.
Layer theme_picture(const Paper& paper, std::string_view emoji, Point corner, double side);

} // namespace mazespool::renderers
