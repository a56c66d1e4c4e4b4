#include "daemon/queue/job_changes.hpp"

#include "base/log.hpp"
#include "daemon/store/history.hpp"
#include "daemon/store/record_table.hpp"
#include "daemon/store/sheet_table.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

void record_in_schedule(Database& db, const JobRow& job) {
  record_outcome(db, job.schedule, job.id, job.state, job.reason);
  const std::optional<ScheduleRow> schedule = find_schedule(db, job.schedule);
  if (!schedule || job.sheets_done == 0) {
    return;
  }
  try {
    if (std::optional<spec::JobPlan> plan = load_plan(db, job.id).plan()) {
      if (job.state != JobState::done) {
        plan->sheets.resize(std::min<std::size_t>(job.sheets_done, plan->sheets.size()));
      }
      record_printed(db, *schedule, *plan);
    }
  } catch (const DamagedRecord& damage) {
    log(LogLevel::warning, fmt::format("job {}: {}", job.id, damage.what()));
  }
}

void store_ended(Locked& locked, JobRow& job) {
  if (!job.schedule.empty()) {
    record_in_schedule(locked.db(), job);
  }
  move_to_history(locked.db(), job, locked.spool().previews());
}

void store(Locked& locked, JobRow& job) {
  if (has_ended(job.state) && job.history_position == 0) {
    store_ended(locked, job);
    return;
  }
  if (job.state == JobState::queued && job.queue_position == 0) {
    job.queue_position = end_of_queue(locked.db(), job.printer);
  }
  save(locked.db(), job);
}

void log_state(const JobRow& job) {
  const bool bad = job.state == JobState::failed || job.state == JobState::interrupted;
  log(bad ? LogLevel::warning : LogLevel::info,
      fmt::format("job {} on {} is {}{}{}", job.id, job.printer, api::kJobStates[job.state],
                  job.reason.empty() ? "" : ": ", job.reason));
}

void note_waiting(Locked& locked, const JobRow& job, Time now) {
  auto& uptimes = locked.waiting_times().uptime_when_queued;
  if (!is_to_be_printed(job.state)) {
    uptimes.erase(job.id);
  } else if (job.queued == now) {
    uptimes[job.id] = locked.spool().clock.uptime();
  }
}

void tell_worker(Locked& locked, const JobRow& job) {
  Activity& activity = locked.activity(job.printer);
  if (activity.job == job.id && !is_to_be_printed(job.state)) {
    activity.job = 0;
    activity.signals->job_withdrawn = true;
  }
  locked.changed(job.printer);
}

} // namespace

JobRow commit_job_change(Locked& locked, const JobRow& job, const JobEvent& event) {
  Database& db = locked.db();
  const bool is_new = std::holds_alternative<event::Accepted>(event);
  const std::optional<PrinterRow> printer = find_printer(db, job.printer);
  const Time now = locked.spool().clock.now();
  JobAndPrinter after;
  db.transaction([&] {
    after = next_state({job, printer.value_or(PrinterRow())}, event, now);
    if (is_new || after.job != job) {
      store(locked, after.job);
    }
    if (printer && after.printer != *printer) {
      save(db, after.printer);
    }
    const bool is_news =
        is_new || (after.job.state != job.state && after.job.state != JobState::printing);
    db.after_commit([&locked, changed = after.job, is_news, now] {
      note_waiting(locked, changed, now);
      tell_worker(locked, changed);
      if (is_news) {
        log_state(changed);
      }
    });
  });
  return std::move(after.job);
}

void follow_clock(Locked& locked) {
  const WallClock& clock = locked.spool().clock;
  const Time now = clock.now();
  const Time boot = now - clock.uptime();
  WaitingTimes& times = locked.waiting_times();
  if (times.boot && std::chrono::abs(boot - *times.boot) < std::chrono::minutes(1)) {
    return;
  }
  Database& db = locked.db();
  db.transaction([&] {
    if (now >= kEarliestTrueTime) {
      db.run("UPDATE jobs SET queued = ? WHERE history_position = 0 AND queued < ?", now,
             kEarliestTrueTime);
    }
    for (const auto& [job, uptime] : times.uptime_when_queued) {
      db.run("UPDATE jobs SET queued = ? WHERE id = ?", boot + uptime, job);
    }
    db.after_commit([&times, boot] { times.boot = boot; });
  });
}

void recover_from_crash(Spool& spool) {
  Locked locked = spool.lock();
  for (const PrinterRow& printer : all_printers(locked.db())) {
    const std::optional<JobRow> job = first_in_queue(locked.db(), printer.name);
    // Another spooler has gone on printing meanwhile.
    if (job && printer.problem().empty() && printer.uri().is_port()) {
      commit_job_change(locked, *job,
                        event::LinkBroken{.cause = "the daemon stopped in the middle of a sheet",
                                          .made_piece = printer.facts().takes_one_document()});
    }
  }
}

} // namespace mazespool::daemon
