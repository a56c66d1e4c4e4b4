#pragma once

#include "daemon/server/caller.hpp"
#include "daemon/store/spool.hpp"

namespace mazespool::daemon {

/// Plans and draws a job without queueing it. Throws Refusal.
api::Preview make_preview(Spool& spool, const Caller& caller, const api::PreviewOrder& order);

} // namespace mazespool::daemon
