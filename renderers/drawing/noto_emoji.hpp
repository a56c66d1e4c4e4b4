#pragma once

#include "base/cairo/canvas.hpp"

namespace mazespool::renderers {

bool noto_has(const std::string& emoji);

/// The emoji in the colour font's own pixels, with a clear margin; empty if the font lacks it.
Surface noto_picture(const std::string& emoji);

} // namespace mazespool::renderers
