#pragma once

#include <chrono>
#include <thread>

namespace mazespool::drivers {

using Instant = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

/// The time by which a session waits. Tests supply one that jumps, so that an hour costs nothing.
class Clock {
public:
  virtual ~Clock() = default;

  [[nodiscard]] virtual Instant now() const = 0;
  virtual void sleep(Duration time) = 0;
};

class SteadyClock final : public Clock {
public:
  [[nodiscard]] Instant now() const override { return std::chrono::steady_clock::now(); }
  void sleep(Duration time) override { std::this_thread::sleep_for(time); }
};

} // namespace mazespool::drivers
