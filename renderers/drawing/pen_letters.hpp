#pragma once

#include "base/geometry.hpp"

#include <optional>
#include <string_view>

namespace mazespool::renderers {

/// Hershey's sans-serif font: a line for each character of ASCII from the space on.
extern const std::string_view kHersheySimplex;

/// One line of text in single strokes, from the origin to the right along its baseline, with
/// capitals 1 high. Empty if a character is no Latin letter, with or without accents, and no common
/// sign.
std::optional<Lines> pen_letters(std::u32string_view text);

} // namespace mazespool::renderers
