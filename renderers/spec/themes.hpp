#pragma once

#include "base/option_table.hpp"
#include "maze/recipe.hpp"

#include <span>

namespace mazespool::spec {

enum class Season { all_year, spring, summer, autumn, winter, halloween, advent, on_request };

/// Who sets out and where to, as emoji, and the sentence that says so.
struct Theme {
  std::string_view name;
  std::string_view start;
  std::string_view goal;
  std::string_view task;
  /// The outline that it goes with, if any.
  maze::Mask outline = maze::Mask::none;
  Season season = Season::all_year;
};

inline constexpr std::string_view kNoTheme = "none";
inline constexpr std::string_view kBirthdayTheme = "birthday";

/// Whether it lies in a block of Unicode that holds pictures.
bool is_picture(char32_t c);

std::span<const Theme> themes();
std::vector<std::string_view> theme_names();

/// By its name, or made of a pair such as "🦄:🌈", to which the result then refers.
std::optional<Theme> find_theme(std::string_view name);

/// The name, or the pair, as plans and records keep it. Throws UsageError.
std::string parse_theme(const OptionValue& value);

} // namespace mazespool::spec
