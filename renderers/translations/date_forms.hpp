#pragma once

#include <span>
#include <string_view>

namespace mazespool::renderers {

struct DateForm {
  /// For fmt, such as "{weekday}, {day:02}. {month} {year}".
  std::string_view pattern;
  /// From January and from Sunday, each name followed by a bar.
  std::string_view months;
  std::string_view weekdays;
};

struct RegionalDates {
  /// Such as "de" or "de-AT".
  std::string_view tag;
  DateForm full;
  DateForm brief;
};

/// Each language, and each of its regions that differs from it. write_date_forms.cpp makes the
/// table.
std::span<const RegionalDates> regional_dates();

} // namespace mazespool::renderers
