#pragma once

#include "daemon/api/client.hpp"
#include "daemon/queue/content.hpp"
#include "daemon/server/caller.hpp"
#include "daemon/store/spool.hpp"

/// The calls that show and change jobs. They throw Refusal.
namespace mazespool::daemon {

api::Job show_job(Spool& spool, const Caller& caller, JobId id);
std::vector<api::Job> show_jobs(Spool& spool, const Caller& caller, bool history, int limit);
Content job_content(Spool& spool, const Caller& caller, JobId id, renderers::PageRange range = {});
ByteSource job_pdf(Spool& spool, const Caller& caller, JobId id);

api::Job change_job(Spool& spool, const Caller& caller, JobId id, api::JobAction action);
std::vector<api::Job> cancel_jobs(Spool& spool, const Caller& caller, const std::string& printer);

/// The job, if the caller may touch it.
JobRow own_job(Locked& locked, const Caller& caller, JobId id);

} // namespace mazespool::daemon
