#pragma once

#include "base/geometry.hpp"

namespace mazespool::renderers {

// Every picture here lies in a box of 1 by 1.

const Lines& star_art();

/// What there is to collect.
const Lines& gem_art();

/// Points down.
const Lines& arrow_art();

/// A capital from A to E, or S.
Lines letter_art(char letter);

} // namespace mazespool::renderers
