#pragma once

#include "base/dates.hpp"
#include "maze/random.hpp"
#include "renderers/spec/model.hpp"
#include "renderers/spec/themes.hpp"

namespace mazespool::renderers {

/// No theme comes twice among so many of a child's sheets.
inline constexpr std::size_t kThemesRemembered = 20;

struct ThemeNeeds {
  Date date;
  /// Its region tells which half of the year is summer.
  std::string language;
  maze::Mask outline = maze::Mask::none;
  std::span<const std::string> favourites;
  /// Both are avoided, and have the latest last.
  std::span<const std::string> had_lately;
  std::span<const std::string> in_this_job;
};

/// A theme that the child has not had lately and that the model draws well: one for the outline if
/// there is any, or else a favourite, or else one for the season or any other.
std::string choose_theme(const ThemeNeeds& needs, const spec::Model& model, maze::Random& random);

} // namespace mazespool::renderers
