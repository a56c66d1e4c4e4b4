#pragma once

#include "daemon/printers/printers.hpp"
#include "daemon/queue/job_changes.hpp"
#include "daemon/queue/jobs.hpp"
#include "daemon/queue/printing.hpp"
#include "daemon/schedules/due_work.hpp"
#include "daemon/schedules/schedules.hpp"
#include "daemon/store/schedule_table.hpp"
#include "tests/daemon/spooling.hpp"

namespace mazespool::test {

using namespace mazespool::daemon;
using namespace std::chrono;

struct FakeClock final : WallClock {
  [[nodiscard]] Time now() const override { return time; }
  [[nodiscard]] seconds uptime() const override { return time - boot; }

  /// Unlike a change of `time` alone, this is not time that has passed.
  void jump_to(Time set) {
    boot += set - time;
    time = set;
  }

  Time time;
  Time boot;
};

/// The spool and its timed work on a fake clock, in Paris, with no workers.
class Schedules : public testing::Test {
protected:
  Time at(year_month_day day, minutes time) const { return paris.instant(local_days(day) + time); }

  void boot(Time time) {
    clock.boot = clock.time = time;
    spool.reset();
    spool.emplace(scratch.path(), clock);
    next = do_due_work(*spool);
  }

  void add(const std::string& time, Settings timing = {},
           const Settings& settings = {{"size", {"5x5"}}}) {
    timing.insert({{"at", {time}}, {"timezone", {"Europe/Paris"}}});
    add_schedule(*spool, caller, {"s", "", timing, settings});
    next = do_due_work(*spool);
  }

  /// Wakes only when the daemon asks to be woken.
  void run_until(Time end) {
    while (next <= end) {
      clock.time = next;
      next = do_due_work(*spool);
    }
    clock.time = end;
  }

  void print_all() {
    Locked locked = spool->lock();
    for (const JobRow& job : list_jobs(locked.db(), false, 1000)) {
      commit_job_change(locked, job, event::Concluded{});
    }
  }

  std::vector<std::string> job_times() {
    std::vector<std::string> times;
    Locked locked = spool->lock();
    for (const JobRow& job : list_jobs(locked.db(), true, 1000)) {
      times.push_back(paris.format(job.created));
    }
    return times;
  }

  std::size_t count(const std::string& sql) {
    return *spool->with_lock([&](Locked& locked) { return locked.db().value<std::size_t>(sql); });
  }

  int next_level(std::size_t child = 0) {
    return next_sheets(*spool, caller, "s").job.mazes.at(child).level;
  }

  /// Runs and prints until the end of that day.
  void print_until(year_month_day last) {
    while (next < at(last, 24h)) {
      run_until(next);
      print_all();
    }
    clock.time = at(last, 24h);
  }

  api::Schedule schedule() { return show_schedules(*spool, caller).at(0); }

  const Zone paris{"Europe/Paris"};
  const Scratch scratch;
  const Caller caller{.manages_printers = true, .manages_jobs = true};
  FakeClock clock;
  std::optional<Spool> spool;
  Time next;
};

} // namespace mazespool::test
