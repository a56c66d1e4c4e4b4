#pragma once

#include "daemon/queue/intake.hpp"
#include "daemon/server/caller.hpp"
#include "daemon/store/spool.hpp"

/// The calls that make jobs. They throw Refusal.
namespace mazespool::daemon {

/// Admits, draws and stores a job for the caller.
api::Job submit(Spool& spool, const Caller& caller, const PrinterRow& printer,
                const api::JobOrder& order, Printable content, std::string title);

/// Checks an order for a sheet that has no plan.
void check_ready_made(const PrinterRow& printer, const api::JobOrder& order);

api::Job print(Spool& spool, const Caller& caller, const api::JobOrder& order);
api::Job print_raw(Spool& spool, const Caller& caller, const api::JobOrder& order,
                   std::string bytes, std::string_view title);
api::Job print_test_page(Spool& spool, const Caller& caller, const std::string& printer);

} // namespace mazespool::daemon
