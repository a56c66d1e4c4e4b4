#pragma once

#include "maze/recipe.hpp"

#include <string>
#include <string_view>

namespace mazespool::maze {

/// Seeds below this take four characters of a code.
inline constexpr std::uint64_t kShortSeeds = std::uint64_t{23} * 23 * 23 * 23;

/// The short code for paper, such as "FM8J-4XR9T"; empty for a maze with tiles of its own.
std::string short_code(const Recipe& recipe);

/// The short code in the first format that holds the maze: one name for it in every release.
std::string oldest_code(Recipe recipe);

/// The short code, followed by the maze's own tiles if it has any.
std::string full_code(const Recipe& recipe);

/// Reads either, in any letter case, with or without dashes and spaces. Throws UsageError.
Recipe parse_code(std::string_view code);

} // namespace mazespool::maze
