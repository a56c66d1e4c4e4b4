#include "daemon/queue/jobs.hpp"

#include "daemon/queue/intake.hpp"
#include "daemon/queue/job_states.hpp"
#include "daemon/queue/view.hpp"
#include "renderers/spec/limits.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

JobRow require_job(Spool& spool, JobId id) {
  std::optional<JobRow> job = find_job(spool.db, id);
  if (!job) {
    throw http::Failure(http::kNotFound, fmt::format("there is no job {}", id),
                        "'mazespool jobs --all' lists them");
  }
  return std::move(*job);
}

Draft own_draft(Spool& spool, const Caller& caller, JobId id) {
  Spool::Lock lock = spool.lock();
  const JobRow job = own_job(spool, caller, id);
  lock.unlock();
  return load_draft(spool, job);
}

std::string cancelled_by(const Caller& caller) {
  return caller.remote ? "from the web page" : "by " + user_name(caller.user);
}

void apply(Spool& spool, const Caller& caller, JobRow& job, api::JobAction action) {
  const std::string is = fmt::format("job {} is {}", job.id, api::kJobStates[job.state]);
  if (api::has_ended(job.state)) {
    throw Refusal(is + " already", fmt::format("'mazespool reprint {}' prints it again", job.id));
  }
  if (action == api::JobAction::cancel) {
    end_job(spool, job, JobState::cancelled, cancelled_by(caller));
  } else if (action == api::JobAction::hold) {
    if (job.state == JobState::printing) {
      throw Refusal(is, "cancel it, or pause its printer");
    }
    hold_job(spool, job);
  } else if (job.state == JobState::held) {
    enqueue(spool.db, job, spool.clock.now());
    save(spool.db, job);
  } else {
    throw Refusal(is + ", not held", "'mazespool printers' shows what its printer is waiting for");
  }
}

} // namespace

JobRow own_job(Spool& spool, const Caller& caller, JobId id) {
  JobRow job = require_job(spool, id);
  if (!caller.may_touch(job.owner)) {
    caller.forbid("touch other people's jobs");
  }
  return job;
}

api::Job show_job(Spool& spool, const Caller& caller, JobId id) {
  const Spool::Lock lock = spool.lock();
  return View(spool, caller).job(require_job(spool, id));
}

std::vector<api::Job> show_jobs(Spool& spool, const Caller& caller, bool history, int limit) {
  const Spool::Lock lock = spool.lock();
  return View(spool, caller).jobs(list_jobs(spool.db, history, limit));
}

api::JobContent job_content(Spool& spool, const Caller& caller, JobId id) {
  return content_of(own_draft(spool, caller, id));
}

std::string job_pdf(Spool& spool, const Caller& caller, JobId id) {
  return pdf_of(own_draft(spool, caller, id), context_for(spool, caller).progress);
}

api::Job change_job(Spool& spool, const Caller& caller, JobId id, api::JobAction action) {
  const Spool::Lock lock = spool.lock();
  JobRow job;
  spool.db.transaction([&] { apply(spool, caller, job = own_job(spool, caller, id), action); });
  announce(spool, job);
  return View(spool, caller).job(job);
}

std::vector<api::Job> cancel_jobs(Spool& spool, const Caller& caller, const std::string& printer) {
  const Spool::Lock lock = spool.lock();
  if (!printer.empty()) {
    require_printer(spool.db, printer);
  }
  std::vector<JobRow> jobs = list_jobs(spool.db, false, spec::kMostWaitingJobs);
  std::erase_if(jobs, [&](const JobRow& job) {
    return !caller.may_touch(job.owner) || (!printer.empty() && job.printer != printer);
  });
  const std::string reason = cancelled_by(caller);
  spool.db.transaction([&] {
    for (JobRow& job : jobs) {
      end_job(spool, job, JobState::cancelled, reason);
    }
  });
  for (const JobRow& job : jobs) {
    announce(spool, job);
  }
  return View(spool, caller).jobs(jobs);
}

} // namespace mazespool::daemon
