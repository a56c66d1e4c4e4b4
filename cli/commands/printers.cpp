#include "cli/commands/commands.hpp"
#include "cli/options.hpp"
#include "cli/queueing.hpp"

#include <fmt/core.h>

namespace mazespool::cli {
namespace {

std::string spool_in_words(const api::Location& location) {
  using enum api::Location::Kind;
  if (location.kind == given) {
    return "The spool at " + location.socket.string();
  }
  return location.kind == user ? "Your own spool" : "The machine's shared spool";
}

Row row_of(const api::Printer& printer) {
  std::string model = printer.model;
  for (const auto& [option, values] : printer.overrides) {
    const bool is_file = values.at(0).find('\n') != std::string::npos;
    model += " --" + option + (values.at(0) == "true" || is_file ? "" : " " + values.at(0));
  }
  return {printer.name + (printer.is_default ? " (default)" : ""),
          fmt::format("{}{}", api::kPrinterStates[printer.state],
                      printer.paper_low ? ", paper low" : ""),
          std::to_string(printer.jobs), model, printer.device};
}

void list_printers(const Invocation& invocation) {
  const api::Client client = invocation.client();
  const std::vector<api::Printer> printers = client.printers();
  if (said_as_json(invocation, printers)) {
    return;
  }
  say(spool_in_words(client.location()) + ":");
  std::vector<Row> rows{{"PRINTER", "STATE", "JOBS", "MODEL", "DEVICE"}};
  std::ranges::transform(printers, std::back_inserter(rows), row_of);
  say_table(rows);
  for (const api::Printer& printer : printers) {
    if (!printer.message.empty()) {
      say(printer.name + ": " + printer.message);
    }
  }
}

} // namespace

Command printers_command() {
  return {.name = "printers",
          .summary = "list the printers and their states",
          .usage = {""},
          .description =
              "Says which spool is in use, and for each of its printers what it is doing "
              "or what it needs.",
          .groups = {spool_group()},
          .examples = {{"printers", "is there paper?"},
                       {"printers --system", "the printers that all users share"}},
          .run = list_printers};
}

} // namespace mazespool::cli
