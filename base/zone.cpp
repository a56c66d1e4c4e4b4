#include "base/zone.hpp"

#include "base/refusal.hpp"
#include "base/text.hpp"

#include <date/tz.h>
#include <fmt/core.h>

#include <cstdlib>

namespace mazespool {
namespace {

namespace chrono = std::chrono;

const date::time_zone* machine_zone() {
  // The library knows /etc/localtime, but not TZ.
  const char* variable = std::getenv("TZ");
  const std::string_view name = variable != nullptr ? variable : "";
  try {
    return name.empty() ? date::current_zone()
                        : date::locate_zone(name.substr(name.starts_with(':') ? 1 : 0));
  } catch (const std::runtime_error&) {
    return date::locate_zone("UTC");
  }
}

const date::time_zone* named_zone(const std::string& name) {
  const std::string wanted = lower_case(name);
  for (const date::time_zone& zone : date::get_tzdb().zones) {
    if (lower_case(zone.name()) == wanted) {
      return &zone;
    }
  }
  throw UsageError(fmt::format("there is no time zone {}", in_quotes(name)),
                   "give one such as Europe/Paris; 'timedatectl list-timezones' lists them");
}

} // namespace

Zone::Zone(const std::string& name) : zone_(name.empty() ? machine_zone() : named_zone(name)) {}

std::string Zone::name() const {
  return zone_->name();
}

LocalTime Zone::local(Time time) const {
  return LocalTime(zone_->to_local(time).time_since_epoch());
}

LocalDay Zone::day(Time time) const {
  return chrono::floor<chrono::days>(local(time));
}

Time Zone::instant(LocalTime time) const {
  return zone_->to_sys(date::local_seconds(time.time_since_epoch()), date::choose::earliest);
}

std::string Zone::format(Time time) const {
  const LocalTime there = local(time);
  const auto midnight = chrono::floor<chrono::days>(there);
  const chrono::hh_mm_ss clock(there - midnight);
  const chrono::hh_mm_ss offset(there.time_since_epoch() - time.time_since_epoch());
  return fmt::format(
      "{}T{:02}:{:02}:{:02}{}{:02}:{:02}", format_date(chrono::year_month_day(midnight)),
      clock.hours().count(), clock.minutes().count(), clock.seconds().count(),
      offset.is_negative() ? '-' : '+', offset.hours().count(), offset.minutes().count());
}

} // namespace mazespool
