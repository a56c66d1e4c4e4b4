#pragma once

#include "base/zone.hpp"
#include "daemon/api/timing.hpp"

#include <optional>

namespace mazespool::daemon {

/// When a schedule is due.
class Calendar {
public:
  /// Throws UsageError for an unknown time zone.
  explicit Calendar(const api::Timing& timing) : timing_(timing), zone_(timing.timezone) {}

  [[nodiscard]] const Zone& zone() const { return zone_; }

  [[nodiscard]] Time first_after(Time time) const;
  [[nodiscard]] Time last_until(Time time) const;

  /// When to print what was due at `due`, seen from `now`; empty if it is too late for that.
  [[nodiscard]] std::optional<Time> time_to_run(Time due, Time now) const;

private:
  [[nodiscard]] std::optional<Time> due_on(LocalDay day) const;

  api::Timing timing_;
  Zone zone_;
};

} // namespace mazespool::daemon
