#pragma once

#include "base/geometry.hpp"

#include <optional>
#include <string_view>

namespace mazespool::renderers {

/// The emoji in a few single strokes, in a box of 1 by 1, if there is such a sketch of it.
std::optional<Lines> pen_picture(std::string_view emoji);

bool has_pen_picture(std::string_view emoji);

} // namespace mazespool::renderers
