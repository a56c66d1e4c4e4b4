#pragma once

#include "base/geometry.hpp"

#include <string_view>

namespace mazespool::renderers {

/// Reads the project's own line art, drawn in a box of 100 by 100, into a box of 1 by 1.
/// As in SVG: M moves, L draws lines, Q and C curves, and Z closes. O is a circle: x y radius.
Lines sketch(std::string_view steps);

} // namespace mazespool::renderers
