#include "daemon/queue/reprint.hpp"

#include "base/text.hpp"
#include "daemon/queue/admission.hpp"
#include "daemon/queue/content.hpp"
#include "daemon/queue/jobs.hpp"
#include "daemon/queue/printing.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

JobRow job_to_reprint(Spool& spool, const Caller& caller, std::optional<JobId> id,
                      const std::string& child) {
  Locked locked = spool.lock();
  if (id) {
    return own_job(locked, caller, *id);
  }
  std::optional<JobRow> job = child.empty() ? latest_job(locked.db(), caller.user)
                                            : latest_job_for(locked.db(), caller.user, child);
  if (!job) {
    throw Refusal(child.empty() ? "you have no job to print again"
                                : "you have no job for " + in_quotes(child),
                  "name one of those in 'mazespool jobs --all'");
  }
  return std::move(*job);
}

spec::JobPlan part_for_child(const spec::JobPlan& plan, const JobRow& job,
                             const std::string& child) {
  std::vector<spec::SheetPlan> sheets = plan.sheets;
  std::erase_if(sheets, [name = lower_case(child)](const spec::SheetPlan& sheet) {
    return lower_case(sheet.name) != name;
  });
  if (sheets.empty()) {
    throw Refusal(fmt::format("job {} has no sheet for {}", job.id, in_quotes(child)),
                  "it is " + title_of(plan));
  }
  return with_sheets(plan, std::move(sheets));
}

spec::JobPlan part_asked_for(spec::JobPlan plan, const JobRow& job, const PlanRow& row,
                             const api::JobOrder& order) {
  if (!order.child.empty()) {
    return part_for_child(plan, job, order.child);
  }
  if (order.sheet == 0) {
    return plan;
  }
  const spec::Model model = row.facts();
  const std::int64_t count = plan.amount().sheets_on(model);
  if (order.sheet < 1 || order.sheet > count) {
    throw UsageError(fmt::format("job {} has no sheet {}", job.id, order.sheet),
                     fmt::format("give a number from 1 to {}", count));
  }
  return renderers::plan_of_page(plan, model, order.sheet - 1);
}

spec::Sheet sheet_without_plan(Spool& spool, const Caller& caller, const JobRow& job) {
  take_slot(spool, caller, weight_of_stream(spool.with_lock([&](Locked& locked) {
              return stored_bytes(locked.db(), job.id);
            })));
  return spool.with_lock([&](Locked& locked) { return load_sheet(locked.db(), job.id, 0); });
}

} // namespace

api::Job reprint(Spool& spool, const Caller& caller, std::optional<JobId> id,
                 const api::JobOrder& order) {
  if (!order.settings.empty() || (!order.child.empty() && order.sheet != 0)) {
    throw UsageError("a reprint takes no settings, and either a child or a sheet");
  }
  const JobRow job = job_to_reprint(spool, caller, id, order.child);
  const PrinterRow printer =
      printer_named(spool, order.printer.empty() ? job.printer : order.printer);
  const PlanRow row = plan_row_of(spool, caller, job.id);
  const bool same_paper = printer.model == row.model && printer.overrides == row.overrides;
  if (std::optional<spec::JobPlan> whole = row.plan()) {
    spec::JobPlan plan = part_asked_for(std::move(*whole), job, row, order);
    if (!same_paper && plan.only_page) {
      throw Refusal("one page of a book or a poster fits only its own paper",
                    fmt::format("reprint it on a {}", row.model));
    }
    if (!same_paper) {
      plan.format = {};
    }
    check_amount(printer, plan.amount(), order.copies, order.yes);
    std::string title = title_of(plan);
    return submit(spool, caller, printer, order, std::move(plan), std::move(title));
  }
  if (!same_paper || !order.child.empty() || order.sheet > 1) {
    throw Refusal(fmt::format("job {} holds no maze that could be drawn anew", job.id),
                  fmt::format("reprint it whole, on a {}", row.model));
  }
  check_ready_made(printer, order);
  return submit(spool, caller, printer, order, sheet_without_plan(spool, caller, job), job.title);
}

} // namespace mazespool::daemon
