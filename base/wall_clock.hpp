#pragma once

#include <chrono>

namespace mazespool {

using Time = std::chrono::sys_seconds;

/// The wall clock, which may jump either way. Called from any thread.
class WallClock {
public:
  virtual ~WallClock() = default;

  [[nodiscard]] virtual Time now() const {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
  }
};

} // namespace mazespool
