#include "daemon/queue/printing.hpp"

#include "base/text.hpp"
#include "daemon/queue/admission.hpp"
#include "daemon/queue/content.hpp"
#include "daemon/queue/intake.hpp"
#include "daemon/queue/jobs.hpp"
#include "daemon/queue/view.hpp"
#include "preview/inspect.hpp"
#include "renderers/draw_job.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

using Printable = decltype(Submission::content);

api::Job submit(Spool& spool, const Caller& caller, const PrinterRow& printer,
                const api::JobOrder& order, Printable content, std::string title) {
  if (const auto* plan = std::get_if<spec::JobPlan>(&content)) {
    ask_about_length(admit_plan(spool, caller, *plan, printer.facts(), printer.name, order.copies),
                     printer, order.yes);
  }
  api::Job accepted;
  // Taken in the same hold of the lock, so the reply need not wait for the worker.
  accept(spool, caller,
         {printer, std::move(content), std::move(title), order.copies, order.hold, caller.user},
         [&](Locked& locked, const JobRow& job) { accepted = View(locked, caller).job(job); });
  return accepted;
}

spec::Sheet foreign_sheet(std::string bytes, const spec::Model& model) {
  preview::Inspection inspection = preview::inspect(bytes, model);
  if (model.takes_one_document() && !inspection.faults.empty()) {
    throw Refusal(fmt::format("{} takes PDF files, and this is not one", model.name));
  }
  spec::Sheet sheet =
      renderers::raw_sheet(std::move(bytes), std::move(inspection.boundaries), model);
  // Where its print data ends is not known, nor where commands end after one that was not
  // understood.
  sheet.printed_end = 0;
  if (!inspection.faults.empty()) {
    std::erase_if(sheet.boundaries, [&](std::size_t boundary) {
      return boundary > inspection.faults.front().offset && boundary < sheet.bytes.size();
    });
  }
  return sheet;
}

void check_ready_made(const PrinterRow& printer, const api::JobOrder& order) {
  check_amount(printer, {}, order.copies, order.yes);
  if (printer.facts().takes_one_document() && order.copies > 1) {
    throw Refusal("a ready-made PDF is printed once", "send it again for each copy");
  }
}

JobRow job_to_reprint(Spool& spool, const Caller& caller, std::optional<JobId> id) {
  Locked locked = spool.lock();
  std::optional<JobRow> job =
      id ? own_job(locked, caller, *id) : latest_job(locked.db(), caller.user);
  if (!job) {
    throw Refusal("you have no job to print again", "name one of those in 'mazespool jobs --all'");
  }
  return std::move(*job);
}

Printable content_to_reprint(Spool& spool, const Caller& caller, const JobRow& job,
                             const PrinterRow& printer, const api::JobOrder& order) {
  const PlanRow row = plan_row_of(spool, caller, job.id);
  const bool same_paper = printer.model == row.model && printer.overrides == row.overrides;
  if (std::optional<spec::JobPlan> plan = row.plan()) {
    if (!same_paper) {
      plan->format = {};
    }
    check_amount(printer, plan->amount(), order.copies, order.yes);
    return std::move(*plan);
  }
  if (!same_paper) {
    throw Refusal(
        fmt::format("job {} holds no maze that could be drawn for {}", job.id, printer.name),
        fmt::format("reprint it as it was, on a {}", row.model));
  }
  check_ready_made(printer, order);
  take_slot(spool, caller, weight_of_stream(spool.with_lock([&](Locked& locked) {
              return stored_bytes(locked.db(), job.id);
            })));
  return spool.with_lock([&](Locked& locked) { return load_sheet(locked.db(), job.id, 0); });
}

} // namespace

api::Job print(Spool& spool, const Caller& caller, const api::JobOrder& order) {
  const PrinterRow printer = printer_named(spool, order.printer);
  const spec::JobRequest request = read_request(spool, caller, order.settings);
  check_amount(printer, request.amount(), order.copies, order.yes);
  spec::JobPlan plan = plan_job(request, printer.facts(),
                                plan_context(spool, caller, printer, renderers::seed_for(request)));
  std::string title = title_of(plan);
  return submit(spool, caller, printer, order, std::move(plan), std::move(title));
}

api::Job print_raw(Spool& spool, const Caller& caller, const api::JobOrder& order,
                   std::string bytes, std::string_view title) {
  const PrinterRow printer = printer_named(spool, order.printer);
  check_ready_made(printer, order);
  if (bytes.empty()) {
    throw Refusal("there is nothing to print: the file is empty");
  }
  take_slot(spool, caller, weight_of_stream(bytes.size()));
  return submit(spool, caller, printer, order, foreign_sheet(std::move(bytes), printer.facts()),
                title.empty() ? "raw bytes" : clean_text(title, "the title"));
}

api::Job print_test_page(Spool& spool, const Caller& caller, const std::string& printer_name) {
  const PrinterRow printer = printer_named(spool, printer_name);
  return submit(spool, caller, printer, {}, renderers::draw_test_page(printer.facts()),
                "test page");
}

api::Job reprint(Spool& spool, const Caller& caller, std::optional<JobId> id,
                 const api::JobOrder& order) {
  if (!order.settings.empty()) {
    throw UsageError("a reprint takes no settings");
  }
  const JobRow job = job_to_reprint(spool, caller, id);
  const PrinterRow printer =
      printer_named(spool, order.printer.empty() ? job.printer : order.printer);
  return submit(spool, caller, printer, order,
                content_to_reprint(spool, caller, job, printer, order), job.title);
}

} // namespace mazespool::daemon
