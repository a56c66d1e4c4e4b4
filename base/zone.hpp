#pragma once

#include "base/dates.hpp"
#include "base/wall_clock.hpp"

#include <cctz/time_zone.h>

#include <string>

namespace mazespool {

using LocalTime = std::chrono::local_seconds;
using LocalDay = std::chrono::local_days;

/// A time zone of the system's database. Years that its file does not list follow the file's rule.
class Zone {
public:
  /// Without a name, the machine's. Throws UsageError.
  explicit Zone(const std::string& name = {});

  [[nodiscard]] std::string name() const;
  [[nodiscard]] LocalTime local(Time time) const;
  [[nodiscard]] LocalDay day(Time time) const;

  /// A time that occurs twice is its first; one that is skipped is the first moment after.
  [[nodiscard]] Time instant(LocalTime time) const;

  /// Such as 2027-01-31T19:00:00+01:00.
  [[nodiscard]] std::string format(Time time) const;

private:
  cctz::time_zone zone_;
};

} // namespace mazespool
