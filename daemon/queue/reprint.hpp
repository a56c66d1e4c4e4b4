#pragma once

#include "daemon/server/caller.hpp"
#include "daemon/store/spool.hpp"

namespace mazespool::daemon {

/// Draws a job's plan anew, whole or in part, on any printer that its mazes fit. Without an id it
/// is the caller's latest job, or the latest for the order's child. Throws Refusal.
api::Job reprint(Spool& spool, const Caller& caller, std::optional<JobId> id,
                 const api::JobOrder& order);

} // namespace mazespool::daemon
