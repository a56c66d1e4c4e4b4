#pragma once

#include <chrono>
#include <ctime>

namespace mazespool {

using Time = std::chrono::sys_seconds;

/// The wall clock, which may jump either way. Called from any thread.
class WallClock {
public:
  virtual ~WallClock() = default;

  [[nodiscard]] virtual Time now() const {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
  }

  /// Since the machine started, sleep included. It never jumps.
  [[nodiscard]] virtual std::chrono::seconds uptime() const {
    timespec time{};
    ::clock_gettime(CLOCK_BOOTTIME, &time);
    return std::chrono::seconds(time.tv_sec);
  }
};

/// A clock that shows less has not been set: it is before the first release.
inline constexpr Time kEarliestTrueTime = std::chrono::sys_days(std::chrono::year(2026) / 1 / 1);

} // namespace mazespool
