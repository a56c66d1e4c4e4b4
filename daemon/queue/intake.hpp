#pragma once

#include "daemon/server/caller.hpp"
#include "daemon/store/spool.hpp"
#include "renderers/plan_job.hpp"

/// From a plan to a job in the spool.
namespace mazespool::daemon {

/// A plan, or one sheet that has none: raw bytes or a test page.
using Printable = std::variant<spec::JobPlan, spec::Sheet>;

/// A job that is yet to be drawn and stored.
struct Submission {
  PrinterRow printer;
  Printable content;
  std::string title;
  int copies = 1;
  bool hold = false;
  uid_t owner = 0;
  std::string schedule;
};

/// Without a name, the default printer. Throws Refusal, also if its record is damaged.
PrinterRow printer_named(Spool& spool, const std::string& name);

/// For today, and with no child's record.
renderers::PlanContext plan_context(const Spool& spool, const Caller& caller,
                                    const PrinterRow& printer, std::uint64_t seed);

/// Draws a job that has been admitted, and stores it durably, together with whatever `also`
/// changes. Throws Refusal.
JobRow accept(Spool& spool, const Caller& caller, Submission submission,
              const std::function<void(Locked&, const JobRow&)>& also = {});

} // namespace mazespool::daemon
