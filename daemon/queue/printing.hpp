#pragma once

#include "daemon/server/caller.hpp"
#include "daemon/store/spool.hpp"

/// The calls that make jobs. They throw Refusal.
namespace mazespool::daemon {

api::Job print(Spool& spool, const Caller& caller, const api::JobOrder& order);
api::Job print_raw(Spool& spool, const Caller& caller, const api::JobOrder& order,
                   std::string bytes, std::string_view title);
api::Job print_test_page(Spool& spool, const Caller& caller, const std::string& printer);

/// Without an id, the caller's latest job. Its plan is drawn anew, on any printer that its mazes
/// fit.
api::Job reprint(Spool& spool, const Caller& caller, std::optional<JobId> id,
                 const api::JobOrder& order);

} // namespace mazespool::daemon
