#include "cli/console.hpp"
#include "cli/draw/commands.hpp"
#include "cli/draw/display.hpp"
#include "cli/files.hpp"
#include "cli/options.hpp"

#include <fmt/core.h>

namespace mazespool::cli {
namespace {

Sheets of_job(const Invocation& invocation) {
  const api::JobId id = parse_job_id(invocation.text("job"));
  const api::Client client = invocation.client();
  Sheets sheets =
      stored_sheets([&](api::SheetRange range) { return client.job_content(id, range); },
                    selection_of(invocation));
  const bool held = client.job(id).state == api::JobState::held;
  sheets.command = fmt::format("mazespool {} {}", held ? "release" : "reprint", id);
  return sheets;
}

Sheets of_schedule(const Invocation& invocation) {
  const std::string name = invocation.text("schedule");
  Sheets sheets = stored_sheets(
      [&](api::SheetRange range) { return invocation.client().next_sheets(name, range); },
      selection_of(invocation));
  sheets.command = "mazespool schedule run " + shell_word(name);
  return sheets;
}

Sheets of_file(const Invocation& invocation) {
  const std::string path = invocation.text("raw");
  const Target target = target_of(invocation);
  std::string bytes = read_input(path);
  const preview::Inspection inspection = preview::inspect(bytes, target.model);
  if (inspection.danger && inspection.boundaries.empty()) {
    throw Refusal(fmt::format("{} cannot be shown on {}: {}", path, target.model.name,
                              inspection.danger->what));
  }
  return {.model = target.model,
          .streams = {std::move(bytes)},
          .command = "mazespool print --raw " + shell_word(path) +
                     (target.printer ? " -P " + target.printer->name : "")};
}

Sheets sheets_to_show(const Invocation& invocation) {
  if (invocation.has("job")) {
    return of_job(invocation);
  }
  if (invocation.has("schedule")) {
    return of_schedule(invocation);
  }
  if (invocation.has("raw")) {
    return of_file(invocation);
  }
  return make_sheets(invocation, invocation.job_settings(), target_of(invocation),
                     selection_of(invocation));
}

void show(const Invocation& invocation) {
  invocation.allow_one_of({"job", "schedule", "raw"});
  for (const std::string_view source : {"job", "schedule", "raw"}) {
    invocation.forbid_with(source, spec::maze_options());
    invocation.forbid_with(source, spec::sheet_options());
  }
  for (const std::string_view stored : {"job", "schedule"}) {
    invocation.forbid_with(stored, {printer_option(), model_option()});
    invocation.forbid_with(stored, spec::model_options());
  }
  display(invocation, sheets_to_show(invocation));
}

} // namespace

Command preview_command() {
  using enum OptionKind;
  OptionGroup options{"OPTIONS",
                      {printer_option(),
                       model_option(),
                       {"job", value, "ID", "the sheets of a job, waiting or ended"},
                       {"schedule", value, "NAME", "the sheets that a schedule prints next"},
                       {"raw", binary_file, "FILE", "a file in the printer's own language"}}};
  std::ranges::copy(display_options(), std::back_inserter(options.options));
  return {.name = "preview",
          .summary = "see the very sheet first, or save it as PDF or PNG",
          .usage = {"[MAZE] [SHEET] [-P PRINTER | --model MODEL] [-o FILE]",
                    "--job ID | --schedule NAME [-o FILE]", "--raw FILE --model MODEL [-o FILE]"},
          .description =
              "Runs the device's own bytes through a virtual printer or plotter, and draws "
              "the paper. It says what the device would object to and what printing takes, "
              "and ends with the command that prints what you saw. With --model it needs "
              "no spool.",
          .groups = {options, maze_group(), sheet_group(), model_group(), spool_group()},
          .examples = {{"preview --age 6", "in the terminal"},
                       {"preview --paper a4 --for Mia:6 -o mia.pdf", "a PDF to print anywhere"},
                       {"preview --model fp-100 --shape hex --travel -o plot.png",
                        "a plot, with the pen's moves between strokes"},
                       {"preview --raw receipt.bin --model tm-t20ii -o receipt.pdf",
                        "what another program's receipt looks like"}},
          .run = show};
}

} // namespace mazespool::cli
