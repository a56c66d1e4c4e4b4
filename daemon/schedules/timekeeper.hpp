#pragma once

#include "daemon/store/spool.hpp"

#include <thread>

namespace mazespool::daemon {

/// A thread that sleeps until there is timed work: until it is due, or until the clock, the time
/// zone or the schedules are changed.
class Timekeeper {
public:
  /// Does what is due before it returns, so that stale jobs are gone before any is printed.
  explicit Timekeeper(Spool& spool);
  Timekeeper(const Timekeeper&) = delete;
  Timekeeper& operator=(const Timekeeper&) = delete;
  /// Stops the spool, if an error has kept anyone else from doing so.
  ~Timekeeper();

private:
  void keep_time(Time next);
  void sleep_until(Time time);

  Spool& spool_;
  Descriptor timer_;
  Descriptor bell_;
  Descriptor etc_;
  std::thread thread_;
};

} // namespace mazespool::daemon
