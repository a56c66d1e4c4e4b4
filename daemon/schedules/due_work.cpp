#include "daemon/schedules/due_work.hpp"

#include "base/log.hpp"
#include "daemon/queue/job_states.hpp"
#include "daemon/schedules/calendar.hpp"
#include "daemon/schedules/nightly_sheets.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::days kLongestWait(3);
/// A clock that starts in 1970 would otherwise have decades of them recorded.
constexpr std::chrono::days kMissedRunsRecorded(366);
constexpr auto kRetry = 1min;

Time hold_old_jobs(Spool& spool, Time now) {
  const Spool::Lock lock = spool.lock();
  std::vector<JobRow> jobs = queued_before(spool.db, now - kLongestWait);
  spool.db.transaction([&] {
    forget_missed_after(spool.db, now);
    for (JobRow& job : jobs) {
      hold_job(spool, job,
               fmt::format("it waited three days; 'mazespool release {}' prints it", job.id));
    }
  });
  for (const JobRow& job : jobs) {
    announce(spool, job);
  }
  return std::min(longest_queued(spool.db).value_or(now), now) + kLongestWait;
}

/// One look at one schedule.
class ScheduleCheck {
public:
  ScheduleCheck(Spool& spool, const ScheduleRow& schedule, Time now)
      : spool_(spool), schedule_(schedule), calendar_(schedule.timing()), now_(now),
        due_(calendar_.last_until(now)) {}

  /// Returns when to look again.
  Time carry_out() {
    const Time next = calendar_.first_after(now_);
    if (!clear_the_way()) {
      return next;
    }
    const std::optional<Time> start = calendar_.time_to_run(due_, now_);
    if (start > now_) {
      return std::min(*start, next);
    }
    if (!start) {
      record_no_job(kMissed, "the daemon was not running");
      return next;
    }
    try {
      run_schedule(spool_, {}, schedule_, due_, false);
    } catch (const ScheduleChanged&) {
      return now_;
    } catch (const CannotStore&) {
      throw;
    } catch (const Refusal& refusal) {
      record_no_job(api::kJobStates[JobState::failed], refusal.what());
    }
    return next;
  }

private:
  /// If the latest due time is still to be dealt with, disposes of all that came before it.
  bool clear_the_way() {
    const Spool::Lock lock = spool_.lock();
    const Time settled = std::max({last_due(spool_.db, schedule_.name, now_).value_or(Time()),
                                   schedule_.since, now_ - kMissedRunsRecorded});
    if (due_ <= settled || find_schedule(spool_.db, schedule_.name) != schedule_) {
      return false;
    }
    std::vector<JobRow> stale = waiting_jobs_of_schedule(spool_.db, schedule_.name);
    std::erase_if(stale, [this](const JobRow& job) {
      const bool moving = job.state == JobState::printing && !spool_.activity[job.printer].stuck();
      return moving || job.created >= due_;
    });
    spool_.db.transaction([&] {
      for (JobRow& job : stale) {
        end_job(spool_, job, JobState::expired, "the schedule's next sheets were due");
      }
      for (Time due = calendar_.first_after(settled); due < due_;
           due = calendar_.first_after(due)) {
        add_run(spool_.db, {schedule_.name, due, false, kMissed, 0, "the daemon was not running"});
      }
    });
    for (const JobRow& job : stale) {
      announce(spool_, job);
    }
    return true;
  }

  void record_no_job(std::string_view outcome, const std::string& reason) {
    const Spool::Lock lock = spool_.lock();
    // A run that was cut short by the daemon's stop is made up at its start.
    if (spool_.stopped() || !find_schedule(spool_.db, schedule_.name)) {
      return;
    }
    spool_.db.transaction([&] {
      add_run(spool_.db, {schedule_.name, due_, false, std::string(outcome), 0, reason});
    });
    spool_.changed();
    log(LogLevel::warning, fmt::format("schedule {}: the run of {} is {}", schedule_.name,
                                       calendar_.zone().format(due_), outcome));
  }

  Spool& spool_;
  const ScheduleRow& schedule_;
  Calendar calendar_;
  Time now_;
  Time due_;
};

/// Trouble with one piece of work must not keep the others from being done.
Time or_retry(Time now, const std::function<Time()>& work) {
  try {
    return work();
  } catch (const std::exception& error) {
    log(LogLevel::error, fmt::format("timed work is put off: {}", error.what()));
    return now + kRetry;
  }
}

} // namespace

Time do_due_work(Spool& spool) {
  const Time now = spool.clock.now();
  Spool::Lock lock = spool.lock();
  const std::vector<ScheduleRow> schedules = all_schedules(spool.db);
  lock.unlock();
  Time next = Time::max();
  for (const ScheduleRow& schedule : schedules) {
    if (!schedule.paused) {
      next = std::min(
          next, or_retry(now, [&] { return ScheduleCheck(spool, schedule, now).carry_out(); }));
    }
  }
  return std::min(next, or_retry(now, [&] { return hold_old_jobs(spool, now); }));
}

} // namespace mazespool::daemon
