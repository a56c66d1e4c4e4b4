#include "daemon/queue/jobs.hpp"

#include "daemon/queue/admission.hpp"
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

/// A list of thousands of jobs takes as much memory as a long sheet.
void take_slot_for_list(Spool& spool, const Caller& caller, int limit) {
  constexpr int kShortList = 2000;
  if (limit > kShortList &&
      spool.with_lock([](Locked& locked) { return waiting_jobs(locked.db()); }) > kShortList) {
    take_slot(spool, caller, Weight::heavy);
  }
}

std::vector<JobRow> own_waiting_jobs(Locked& locked, const Caller& caller,
                                     const std::string& printer) {
  if (!printer.empty()) {
    require_printer(locked.db(), printer);
  }
  std::vector<JobRow> waiting = list_jobs(locked.db(), false, spec::kMostWaitingJobs);
  std::erase_if(waiting, [&](const JobRow& job) {
    return !caller.may_touch(job.owner) || (!printer.empty() && job.printer != printer);
  });
  return waiting;
}

/// In batches, each of which fits the room that is set aside for a full disk.
void commit_for_each(Locked& locked, std::span<JobRow> jobs, const JobEvent& event) {
  constexpr std::size_t kBatch = 200;
  while (!jobs.empty()) {
    const std::span<JobRow> batch = jobs.first(std::min(kBatch, jobs.size()));
    const std::vector<JobRow> before(batch.begin(), batch.end());
    locked.db().transaction([&] {
      std::ranges::transform(before, batch.begin(), [&](const JobRow& job) {
        return commit_job_change(locked, job, event);
      });
    });
    jobs = jobs.subspan(batch.size());
  }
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
  take_slot_for_list(spool, caller, limit);
  Locked locked = spool.lock();
  return View(locked, caller).jobs(list_jobs(locked.db(), history, limit));
}

Content job_content(Spool& spool, const Caller& caller, JobId id, renderers::PageRange range) {
  const JobRow job = read_own_job(spool, caller, id);
  return content_of(spool, caller, job, plan_row_of(spool, caller, id), range);
}

ByteSource job_pdf(Spool& spool, const Caller& caller, JobId id) {
  return pdf_of(spool, caller, read_own_job(spool, caller, id));
}

api::Job change_job(Spool& spool, const Caller& caller, JobId id, api::JobAction action) {
  const JobEvent event = event_for(action, caller);
  api::Job job = spool.with_lock([&](Locked& locked) {
    return View(locked, caller).job(commit_job_change(locked, own_job(locked, caller, id), event));
  });
  spool.make_room_for_next_job();
  return job;
}

std::vector<api::Job> cancel_jobs(Spool& spool, const Caller& caller, const std::string& printer) {
  const JobEvent cancel = event_for(api::JobAction::cancel, caller);
  take_slot_for_list(spool, caller, spec::kMostWaitingJobs);
  std::vector<api::Job> cancelled = spool.with_lock([&](Locked& locked) {
    std::vector<JobRow> jobs = own_waiting_jobs(locked, caller, printer);
    commit_for_each(locked, jobs, cancel);
    return View(locked, caller).jobs(jobs);
  });
  spool.make_room_for_next_job();
  return cancelled;
}

} // namespace mazespool::daemon
