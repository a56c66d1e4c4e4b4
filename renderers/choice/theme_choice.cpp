#include "renderers/choice/theme_choice.hpp"

#include "renderers/drawing/emoji.hpp"
#include "renderers/drawing/pen_pictures.hpp"

#include <algorithm>

namespace mazespool::renderers {
namespace {

using spec::Season;
using spec::Theme;

bool is_southern(std::string_view language) {
  constexpr std::array kRegions{"-AR", "-AU", "-BO", "-BR", "-CL",
                                "-NZ", "-PE", "-PY", "-UY", "-ZA"};
  return std::ranges::any_of(kRegions,
                             [&](const char* region) { return language.ends_with(region); });
}

bool is_in_season(Season season, const ThemeNeeds& needs) {
  const unsigned month = static_cast<unsigned>(needs.date.month());
  const unsigned day = static_cast<unsigned>(needs.date.day());
  // From December on, in the north.
  const unsigned quarter = (month + (is_southern(needs.language) ? 6 : 0)) % 12 / 3;
  switch (season) {
  case Season::all_year:
    return true;
  case Season::winter:
    return quarter == 0;
  case Season::spring:
    return quarter == 1;
  case Season::summer:
    return quarter == 2;
  case Season::autumn:
    return quarter == 3;
  case Season::halloween:
    return month == 10 && day >= 15;
  case Season::advent:
    return month == 12 && day <= 25;
  case Season::on_request:
    return false;
  }
  no_such_case();
}

std::vector<Theme> themes_for(const ThemeNeeds& needs, const spec::Model& model) {
  std::vector<Theme> themes;
  std::ranges::copy_if(spec::themes(), std::back_inserter(themes),
                       [&](const Theme& theme) { return is_in_season(theme.season, needs); });
  for (const std::string& favourite : needs.favourites) {
    const std::optional<Theme> theme = spec::find_theme(favourite);
    if (theme && theme->season == Season::all_year &&
        std::ranges::count(themes, favourite, &Theme::name) == 0 &&
        has_picture(std::string(theme->start)) && has_picture(std::string(theme->goal))) {
      themes.push_back(*theme);
    }
  }
  if (model.draws_with_pen()) {
    std::erase_if(themes, [](const Theme& theme) {
      return !has_pen_picture(theme.start) || !has_pen_picture(theme.goal);
    });
  }
  return themes;
}

/// Takes out those that were had, the latest first, for as long as any would be left.
void avoid(std::vector<Theme>& themes, std::span<const std::string> had) {
  for (auto name = had.rbegin(); name != had.rend() && themes.size() > 1; ++name) {
    std::erase_if(themes, [&](const Theme& theme) { return theme.name == *name; });
  }
}

/// Keeps only those that are preferred, if there are any.
template <class Predicate>
void prefer(std::vector<Theme>& themes, Predicate is_preferred) {
  if (std::ranges::any_of(themes, is_preferred)) {
    std::erase_if(themes, std::not_fn(is_preferred));
  }
}

} // namespace

std::string choose_theme(const ThemeNeeds& needs, const spec::Model& model, maze::Random& random) {
  std::vector<Theme> themes = themes_for(needs, model);
  avoid(themes, needs.had_lately.last(std::min(needs.had_lately.size(), kThemesRemembered)));
  avoid(themes, needs.in_this_job);
  if (needs.outline != maze::Mask::none) {
    prefer(themes, [&](const Theme& theme) { return theme.outline == needs.outline; });
  }
  prefer(themes,
         [&](const Theme& theme) { return std::ranges::count(needs.favourites, theme.name) > 0; });
  // A season is short, so its few themes get a fifth of the chances.
  if (random.below(5) == 0) {
    prefer(themes, [](const Theme& theme) { return theme.season != Season::all_year; });
  }
  return std::string(themes[random.below(themes.size())].name);
}

} // namespace mazespool::renderers
