#include "daemon/schedules/due_work.hpp"

#include "base/log.hpp"
#include "daemon/queue/job_changes.hpp"
#include "daemon/schedules/calendar.hpp"
#include "daemon/schedules/nightly_sheets.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

using namespace std::chrono_literals;

/// A clock that starts in 1970 would otherwise have decades of them recorded.
constexpr std::chrono::days kMissedRunsRecorded(366);
constexpr auto kRetry = 1min;

Time hold_old_jobs(Spool& spool) {
  Locked locked = spool.lock();
  const Time now = spool.clock.now();
  follow_clock(locked);
  const std::vector<JobRow> jobs = queued_before(locked.db(), now - kLongestWait);
  locked.db().transaction([&] {
    forget_missed_after(locked.db(), now);
    for (const JobRow& job : jobs) {
      commit_job_change(locked, job, event::Overdue{});
    }
  });
  return std::min(longest_queued(locked.db()).value_or(now), now) + kLongestWait;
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
    } catch (const ChildrenPaused& paused) {
      record_no_job("skipped", paused.what());
    } catch (const SpoolGone&) {
      return Time::max();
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
    Locked locked = spool_.lock();
    const Time settled = std::max({last_due(locked.db(), schedule_.name, now_).value_or(Time()),
                                   schedule_.not_before(), now_ - kMissedRunsRecorded});
    if (due_ <= settled || find_schedule(locked.db(), schedule_.name) != schedule_) {
      return false;
    }
    std::vector<JobRow> stale = waiting_jobs_of_schedule(locked.db(), schedule_.name);
    std::erase_if(stale, [&](const JobRow& job) {
      const bool moving = job.state == JobState::printing && !locked.activity(job.printer).stuck();
      return moving || job.created >= due_;
    });
    locked.db().transaction([&] {
      for (const JobRow& job : stale) {
        commit_job_change(locked, job, event::Expired{});
      }
      for (Time due = calendar_.first_after(settled); due < due_;
           due = calendar_.first_after(due)) {
        add_run(locked.db(),
                {schedule_.name, due, false, kMissed, 0, "the daemon was not running"});
      }
    });
    return true;
  }

  void record_no_job(std::string_view outcome, const std::string& reason) {
    Locked locked = spool_.lock();
    // A run that was cut short by the daemon's stop is made up at its start.
    if (spool_.stopping() || !find_schedule(locked.db(), schedule_.name)) {
      return;
    }
    locked.db().transaction([&] {
      add_run(locked.db(), {schedule_.name, due_, false, std::string(outcome), 0, reason});
    });
    locked.changed();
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
  } catch (const DamagedRecord& damage) {
    // Trying again would not help, and `schedule list` reports it too.
    log(LogLevel::error, damage.what());
    return Time::max();
  } catch (const std::exception& error) {
    log(LogLevel::error, fmt::format("timed work is put off: {}", error.what()));
    return now + kRetry;
  }
}

Time run_due_schedules(Spool& spool, Time now) {
  const auto schedules = spool.with_lock([](Locked& locked) { return all_schedules(locked.db()); });
  Time next = Time::max();
  for (const ScheduleRow& schedule : schedules) {
    if (!schedule.paused) {
      next = std::min(
          next, or_retry(now, [&] { return ScheduleCheck(spool, schedule, now).carry_out(); }));
    }
  }
  return next;
}

} // namespace

Time do_due_work(Spool& spool) {
  const Time now = spool.clock.now();
  const Time next = or_retry(now, [&] { return run_due_schedules(spool, now); });
  spool.give_space_back();
  return std::min(next, or_retry(now, [&] { return hold_old_jobs(spool); }));
}

} // namespace mazespool::daemon
