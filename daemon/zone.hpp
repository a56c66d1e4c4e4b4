#pragma once

#include "daemon/clock.hpp"

#include <string>

namespace date {
class time_zone;
}

namespace mazespool {

using LocalTime = std::chrono::local_seconds;
using LocalDay = std::chrono::local_days;

/// A time zone of the system's database.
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
  const date::time_zone* zone_;
};

/// As 2027-01-31, and back.
std::string format_date(std::chrono::year_month_day day);
std::chrono::year_month_day parse_date(const std::string& text);

} // namespace mazespool
