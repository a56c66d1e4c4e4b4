#include "daemon/queue/job_states.hpp"

#include "base/log.hpp"
#include "daemon/store/schedule_table.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {

void end_job(Spool& spool, JobRow& job, JobState state, const std::string& reason) {
  job.state = state;
  job.reason = reason;
  job.ended = spool.clock.now();
  for (const JobRow& forgotten : move_to_history(spool.db, job)) {
    if (std::filesystem::path(forgotten.output).parent_path() == spool.previews()) {
      ::unlink(forgotten.output.c_str());
    }
  }
  if (!job.schedule.empty()) {
    record_outcome(spool.db, job.schedule, job.id, state, reason);
    if (state == JobState::done) {
      record_printed(spool.db, job.schedule, load_source(spool.db, job.id).mazes);
    }
  }
}

void hold_job(Spool& spool, JobRow& job, const std::string& reason) {
  job.state = JobState::held;
  job.reason = reason;
  save(spool.db, job);
}

void interrupt_plot(Spool& spool, JobRow& job, const std::string& cause) {
  job.state = JobState::interrupted;
  job.reason = cause;
  save(spool.db, job);
  PrinterRow printer = require_printer(spool.db, job.printer);
  printer.needs_paper = true;
  save(spool.db, printer);
}

void break_off_printing(Spool& spool, const std::string& printer_name, const std::string& cause) {
  std::optional<PrinterRow> printer = find_printer(spool.db, printer_name);
  std::optional<JobRow> job = first_in_queue(spool.db, printer_name);
  if (!printer || !job || job->state != JobState::printing) {
    return;
  }
  if (!printer->owed.bytes.empty() && printer->facts().language == spec::Language::casio) {
    interrupt_plot(spool, *job, cause);
  } else {
    job->state = JobState::queued;
    save(spool.db, *job);
  }
}

void announce(Spool& spool, const JobRow& job) {
  Activity& activity = spool.activity[job.printer];
  if (activity.job == job.id && job.state != JobState::queued && job.state != JobState::printing) {
    activity.job = 0;
  }
  spool.changed(job.printer);
  const bool bad = job.state == JobState::failed || job.state == JobState::interrupted;
  log(bad ? LogLevel::warning : LogLevel::info,
      fmt::format("job {} on {} is {}{}{}", job.id, job.printer, api::kJobStates[job.state],
                  job.reason.empty() ? "" : ": ", job.reason));
}

} // namespace mazespool::daemon
