#pragma once

#include "base/option.hpp"

#include <bitset>
#include <chrono>
#include <string>
#include <vector>

namespace mazespool::api {

/// Bit 0 is Monday.
using Weekdays = std::bitset<7>;

/// When a schedule runs, and how its sheets follow one another.
struct Timing {
  /// After local midnight.
  std::chrono::minutes at{};
  Weekdays days = Weekdays().set();
  /// Empty for the machine's.
  std::string timezone;
  /// 0 for never.
  std::chrono::days level_up{};
  bool yesterday = true;
  /// How soon after one run by hand another may follow.
  std::chrono::seconds cooldown{};
};

/// --at, --days, --timezone, --level-up, --no-yesterday, --yesterday and --cooldown.
const std::vector<OptionInfo>& timing_options();

/// Lays `settings` over `timing`. Throws UsageError.
Timing parse_timing(const Settings& settings, Timing timing = {});

/// The options that parse_timing() reads back as this timing; those at their defaults are left out.
Settings settings_of(const Timing& timing);

/// As --at and --days take them: "07:30", "mon-fri".
std::string format_time(std::chrono::minutes at);
std::string format_days(Weekdays days);
/// As --cooldown takes it: "45s", "10m", "2h".
std::string format_duration(std::chrono::seconds time);

} // namespace mazespool::api
