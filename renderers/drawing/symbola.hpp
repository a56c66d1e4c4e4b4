#pragma once

#include "base/geometry.hpp"

namespace mazespool::renderers {

/// The character's closed outlines in the line-art font, in any unit; empty if it lacks them.
Lines symbola_outlines(char32_t character);

} // namespace mazespool::renderers
