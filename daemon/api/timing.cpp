#include "daemon/api/timing.hpp"

#include "base/numbers.hpp"
#include "base/option_table.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <array>

namespace mazespool::api {
namespace {

constexpr std::array<std::string_view, 7> kDayNames{"monday", "tuesday",  "wednesday", "thursday",
                                                    "friday", "saturday", "sunday"};
constexpr Weekdays kWorkingDays(0b0011111);

std::chrono::minutes read_time(const OptionValue& value) {
  const std::string lower = lower_case(trim(value.text));
  std::string_view text = lower;
  int hour = take_number<int>(text).value_or(-1);
  int minute = 0;
  const bool has_minutes = text.starts_with(':') || text.starts_with('.');
  if (has_minutes) {
    text.remove_prefix(1);
    const std::size_t before = text.size();
    minute = take_number<int>(text).value_or(-1);
    if (before - text.size() != 2) {
      minute = -1;
    }
  }
  const std::string_view half = trim(text);
  const bool twelve_hour = (half == "am" || half == "pm") && hour >= 1 && hour <= 12;
  if (twelve_hour) {
    hour = hour % 12 + (half == "pm" ? 12 : 0);
  }
  // A bare "7" could be either end of the day.
  const bool clear = twelve_hour || (half.empty() && has_minutes);
  if (!clear || hour < 0 || hour > 23 || minute < 0 || minute > 59) {
    value.refuse("a time such as 19:00, 7:30 or 7pm");
  }
  return std::chrono::hours(hour) + std::chrono::minutes(minute);
}

std::size_t read_day(std::string_view word, const OptionValue& value) {
  word = trim(word);
  for (std::size_t day = 0; day < kDayNames.size(); ++day) {
    if (word.size() >= 2 && kDayNames[day].starts_with(word)) {
      return day;
    }
  }
  value.refuse("daily, weekdays, weekends, or days such as mon-fri or sat,sun");
}

Weekdays read_day_range(std::string_view range, const OptionValue& value) {
  if (range == "daily") {
    return Weekdays().set();
  }
  if (range == "weekdays" || range == "weekends") {
    return range == "weekdays" ? kWorkingDays : ~kWorkingDays;
  }
  const std::size_t dash = range.find('-');
  std::size_t day = read_day(range.substr(0, dash), value);
  const std::size_t last = dash == range.npos ? day : read_day(range.substr(dash + 1), value);
  Weekdays days;
  for (; day != last; day = (day + 1) % days.size()) {
    days.set(day);
  }
  return days.set(last);
}

Weekdays read_days(const OptionValue& value) {
  const std::string list = lower_case(value.text) + ',';
  Weekdays days;
  for (std::string_view rest = list; !rest.empty(); rest.remove_prefix(rest.find(',') + 1)) {
    days |= read_day_range(trim(rest.substr(0, rest.find(','))), value);
  }
  return days;
}

std::chrono::days read_interval(const OptionValue& value) {
  const std::string lower = lower_case(trim(value.text));
  std::string_view unit = lower;
  const int count = lower == "never" ? 0 : take_number<int>(unit).value_or(-1);
  unit = trim(unit);
  const bool weeks = !unit.empty() && std::string_view("weeks").starts_with(unit);
  const bool known = weeks || std::string_view("days").starts_with(unit) || lower == "never";
  if (!known || count < 0 || count > 999) {
    value.refuse("days or weeks, such as 14d or 2w, or never");
  }
  return std::chrono::days(weeks ? 7 * count : count);
}

std::chrono::seconds read_duration(const OptionValue& value) {
  using namespace std::chrono_literals;
  const std::string lower = lower_case(trim(value.text));
  if (lower == "never" || lower == "0") {
    return 0s;
  }
  std::string_view rest = lower;
  const int count = take_number<int>(rest).value_or(-1);
  constexpr std::array<std::pair<std::string_view, std::chrono::seconds>, 3> kUnits{
      {{"seconds", 1s}, {"minutes", 1min}, {"hours", 1h}}};
  for (const auto& [name, unit] : kUnits) {
    if (!trim(rest).empty() && name.starts_with(trim(rest)) && count >= 0 && count * unit <= 24h) {
      return count * unit;
    }
  }
  value.refuse("up to a day, such as 30s, 10m or 2h");
}

const OptionTable<Timing>& option_table() {
  using enum OptionKind;
  using Value = const OptionValue&;
  static const OptionTable<Timing> table{
      {{"at", value, "TIME", "time of day: 19:00, 7:30 or 7pm"},
       [](Timing& timing, Value v) { timing.at = read_time(v); }},
      {{"days", value, "DAYS", "daily (the default), weekdays, weekends, mon-fri or sat,sun"},
       [](Timing& timing, Value v) { timing.days = read_days(v); }},
      {{"timezone", value, "ZONE", "such as Europe/Paris; local, the machine's, by default"},
       [](Timing& timing, Value v) { timing.timezone = v.text == "local" ? "" : trim(v.text); }},
      {{"level-up", value, "TIME", "raise each child's level this often: 14d, 2w or never"},
       [](Timing& timing, Value v) { timing.level_up = read_interval(v); }},
      {{"yesterday", flag, "", "show the answer to each child's previous maze (the default)"},
       [](Timing& timing, Value v) { timing.yesterday = v.flag(); }},
      {{"no-yesterday", flag, "", "leave that answer out"},
       [](Timing& timing, Value v) { timing.yesterday = !v.flag(); }},
      {{"cooldown", value, "TIME",
        "ignore 'schedule run' for this long after one: 10m, 2h or never"},
       [](Timing& timing, Value v) { timing.cooldown = read_duration(v); }},
  };
  return table;
}

} // namespace

const std::vector<OptionInfo>& timing_options() {
  static const std::vector<OptionInfo> infos = infos_of(option_table());
  return infos;
}

Timing parse_timing(const Settings& settings, Timing timing) {
  refuse_unknown(settings, timing_options());
  apply_options(option_table(), settings, timing);
  return timing;
}

Settings settings_of(const Timing& timing) {
  Settings settings{{"at", {format_time(timing.at)}}};
  if (!timing.days.all()) {
    settings["days"] = {format_days(timing.days)};
  }
  if (!timing.timezone.empty()) {
    settings["timezone"] = {timing.timezone};
  }
  if (timing.level_up.count() > 0) {
    settings["level-up"] = {fmt::format("{}d", timing.level_up.count())};
  }
  if (!timing.yesterday) {
    settings["no-yesterday"] = {"true"};
  }
  if (timing.cooldown.count() > 0) {
    settings["cooldown"] = {format_duration(timing.cooldown)};
  }
  return settings;
}

std::string format_duration(std::chrono::seconds time) {
  const auto seconds = time.count();
  if (seconds % 3600 == 0) {
    return fmt::format("{}h", seconds / 3600);
  }
  return seconds % 60 == 0 ? fmt::format("{}m", seconds / 60) : fmt::format("{}s", seconds);
}

std::string format_time(std::chrono::minutes at) {
  return fmt::format("{:02}:{:02}", at.count() / 60, at.count() % 60);
}

std::string format_days(Weekdays days) {
  if (days.all()) {
    return "daily";
  }
  std::vector<std::string> ranges;
  for (std::size_t day = 0; day < days.size(); ++day) {
    std::size_t end = day;
    while (end < days.size() && days[end]) {
      ++end;
    }
    if (end - day > 2) {
      ranges.push_back(fmt::format("{:.3}-{:.3}", kDayNames[day], kDayNames[end - 1]));
      day = end;
    } else if (days[day]) {
      ranges.push_back(fmt::format("{:.3}", kDayNames[day]));
    }
  }
  return fmt::format("{}", fmt::join(ranges, ","));
}

} // namespace mazespool::api
