#include "daemon/queue/jobs.hpp"

#include "daemon/queue/content.hpp"
#include "daemon/queue/intake.hpp"
#include "daemon/queue/job_changes.hpp"
#include "daemon/queue/view.hpp"
#include "renderers/spec/limits.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

JobRow require_job(Locked& locked, JobId id) {
  std::optional<JobRow> job = find_job(locked.db(), id);
  if (!job) {
    throw http::Failure(http::kNotFound, fmt::format("there is no job {}", id),
                        "'mazespool jobs --all' lists them");
  }
  return std::move(*job);
}

JobRow read_own_job(Spool& spool, const Caller& caller, JobId id) {
  return spool.with_lock([&](Locked& locked) { return own_job(locked, caller, id); });
}

JobEvent event_for(api::JobAction action, const Caller& caller) {
  switch (action) {
  case api::JobAction::cancel:
    return event::Cancelled{caller.remote ? "from the web page" : "by " + user_name(caller.user)};
  case api::JobAction::hold:
    return event::Held{};
  case api::JobAction::release:
    return event::Released{};
  }
  no_such_case();
}

} // namespace

JobRow own_job(Locked& locked, const Caller& caller, JobId id) {
  JobRow job = require_job(locked, id);
  if (!caller.may_touch(job.owner)) {
    caller.forbid("touch other people's jobs");
  }
  return job;
}

api::Job show_job(Spool& spool, const Caller& caller, JobId id) {
  Locked locked = spool.lock();
  return View(locked, caller).job(require_job(locked, id));
}

std::vector<api::Job> show_jobs(Spool& spool, const Caller& caller, bool history, int limit) {
  Locked locked = spool.lock();
  return View(locked, caller).jobs(list_jobs(locked.db(), history, limit));
}

api::JobContent job_content(Spool& spool, const Caller& caller, JobId id) {
  const JobRow job = read_own_job(spool, caller, id);
  api::JobContent content = content_of(plan_row_of(spool, id), job.printer, !job.schedule.empty());
  for (std::string& stream : stored_streams(spool, job)) {
    content.sheets.push_back({std::move(stream)});
  }
  return content;
}

std::string job_pdf(Spool& spool, const Caller& caller, JobId id) {
  return pdf_of(spool, read_own_job(spool, caller, id), progress_for(spool, caller));
}

api::Job change_job(Spool& spool, const Caller& caller, JobId id, api::JobAction action) {
  const JobEvent event = event_for(action, caller);
  Locked locked = spool.lock();
  return View(locked, caller).job(commit_job_change(locked, own_job(locked, caller, id), event));
}

std::vector<api::Job> cancel_jobs(Spool& spool, const Caller& caller, const std::string& printer) {
  const JobEvent cancel = event_for(api::JobAction::cancel, caller);
  Locked locked = spool.lock();
  if (!printer.empty()) {
    require_printer(locked.db(), printer);
  }
  std::vector<JobRow> waiting = list_jobs(locked.db(), false, spec::kMostWaitingJobs);
  std::erase_if(waiting, [&](const JobRow& job) {
    return !caller.may_touch(job.owner) || (!printer.empty() && job.printer != printer);
  });
  std::vector<JobRow> cancelled(waiting.size());
  locked.db().transaction([&] {
    std::ranges::transform(waiting, cancelled.begin(), [&](const JobRow& job) {
      return commit_job_change(locked, job, cancel);
    });
  });
  return View(locked, caller).jobs(cancelled);
}

} // namespace mazespool::daemon
