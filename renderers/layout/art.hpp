#pragma once

#include "base/geometry.hpp"
#include "renderers/spec/request.hpp"

namespace mazespool::renderers {

// Every picture here lies in a box of 1 by 1.

struct ThemeArt {
  std::string_view task;
  Lines start;
  Lines finish;
};

const ThemeArt& theme_art(spec::Theme theme);

/// The theme for a sheet that names none; the same for the same maze.
spec::Theme theme_for_seed(std::uint64_t seed);

const Lines& star_art();

/// What there is to collect.
const Lines& gem_art();

/// Points down.
const Lines& arrow_art();

/// A capital from A to E, or S.
Lines letter_art(char letter);

} // namespace mazespool::renderers
