#include "daemon/schedules/calendar.hpp"

namespace mazespool::daemon {
namespace {

using namespace std::chrono_literals;
using std::chrono::days;

/// Later than this, a run counts as missed and is made up.
constexpr auto kOnTime = 5min;
constexpr auto kMadeUpWithin = 18h;
constexpr auto kNightBegins = 22h;
constexpr auto kNightEnds = 7h;

} // namespace

std::optional<Time> Calendar::due_on(LocalDay day) const {
  const bool runs = timing_.days[std::chrono::weekday(day).iso_encoding() - 1];
  return runs ? std::optional(zone_.instant(day + timing_.at)) : std::nullopt;
}

Time Calendar::first_after(Time time) const {
  for (LocalDay day = zone_.day(time) - days(1);; day += days(1)) {
    if (const auto due = due_on(day); due && *due > time) {
      return *due;
    }
  }
}

Time Calendar::last_until(Time time) const {
  for (LocalDay day = zone_.day(time) + days(1);; day -= days(1)) {
    if (const auto due = due_on(day); due && *due <= time) {
      return *due;
    }
  }
}

std::optional<Time> Calendar::time_to_run(Time due, Time now) const {
  if (now - due <= kOnTime) {
    return now;
  }
  const LocalDay today = zone_.day(now);
  const auto hour = zone_.local(now) - today;
  Time start = now;
  if (hour >= kNightBegins || hour < kNightEnds) {
    start = zone_.instant(today + days(hour >= kNightBegins ? 1 : 0) + kNightEnds);
  }
  // The minutes of grace keep a run that was put off until the last moment from being dropped.
  return start - due <= kMadeUpWithin + kOnTime ? std::optional(start) : std::nullopt;
}

} // namespace mazespool::daemon
