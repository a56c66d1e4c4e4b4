#include "daemon/queue/printing.hpp"

#include "base/text.hpp"
#include "daemon/children/children.hpp"
#include "daemon/queue/admission.hpp"
#include "daemon/queue/intake.hpp"
#include "daemon/queue/view.hpp"
#include "preview/inspect.hpp"
#include "renderers/draw_job.hpp"

#include <fmt/core.h>

namespace mazespool::daemon {
namespace {

spec::Sheet foreign_sheet(std::string bytes, const spec::Model& model, bool yes) {
  constexpr std::size_t kManyFaults = 10;
  preview::Inspection inspection = preview::inspect(bytes, model);
  if (const std::optional<preview::Fault>& danger = inspection.danger) {
    const std::string place = danger->offset > 0 ? fmt::format("at byte {}, ", danger->offset) : "";
    throw Refusal(
        fmt::format("the file cannot be sent to {}: {}{}", model.name, place, danger->what));
  }
  if (inspection.ends_inside_command) {
    throw Refusal("the file ends in the middle of a command, which would swallow the next job",
                  "make it again; 'mazespool preview --raw FILE' shows where it breaks off");
  }
  if (inspection.faults.size() >= kManyFaults && !yes) {
    throw api::NeedsConfirmation(
        fmt::format("the file is full of faults, and may not be made for {}", model.name),
        "'mazespool preview --raw FILE' shows them; add --yes to print it all the same");
  }
  spec::Sheet sheet =
      renderers::raw_sheet(std::move(bytes), std::move(inspection.boundaries), model);
  // Where its print data ends is not known, nor where commands end after one that was not
  // understood.
  sheet.printed_end = 0;
  if (!inspection.faults.empty()) {
    std::erase_if(sheet.boundaries, [&](std::size_t boundary) {
      return boundary > inspection.faults.front().offset;
    });
  }
  return sheet;
}

} // namespace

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

void check_ready_made(const PrinterRow& printer, const api::JobOrder& order) {
  check_amount(printer, {}, order.copies, order.yes);
  if (printer.facts().takes_one_document() && order.copies > 1) {
    throw Refusal("a ready-made PDF is printed once", "send it again for each copy");
  }
}

api::Job print(Spool& spool, const Caller& caller, const api::JobOrder& order) {
  if (!order.child.empty() || order.sheet != 0) {
    throw UsageError("only a reprint takes a child or a sheet",
                     "name children in the settings, with for");
  }
  const PrinterRow printer = printer_named(spool, order.printer);
  spec::JobRequest request = read_request(spool, caller, order.settings);
  request.locale = order.locale;
  use_saved_children(spool, caller, request);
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
  return submit(spool, caller, printer, order,
                foreign_sheet(std::move(bytes), printer.facts(), order.yes),
                title.empty() ? "raw bytes" : clean_text(title, "the title"));
}

api::Job print_test_page(Spool& spool, const Caller& caller, const std::string& printer_name) {
  const PrinterRow printer = printer_named(spool, printer_name);
  return submit(spool, caller, printer, {},
                renderers::draw_test_page(printer.facts(), printer.name), "test page");
}

} // namespace mazespool::daemon
