#include "cli/commands/commands.hpp"
#include "cli/options.hpp"
#include "cli/queueing.hpp"

#include <fmt/core.h>

#include <set>

namespace mazespool::cli {
namespace {

/// A name that is not among `taken`, and from then on is.
std::string fresh_name(const api::FoundDevice& found, std::set<std::string>& taken) {
  const std::string stem = found.model.empty() ? "printer" : found.model;
  std::string name = stem;
  for (int number = 2; !taken.insert(name).second; ++number) {
    name = fmt::format("{}-{}", stem, number);
  }
  return name;
}

void discover(const Invocation& invocation) {
  const api::Client client = invocation.client();
  const std::vector<api::FoundDevice> devices = client.discover();
  if (said_as_json(invocation, devices)) {
    return;
  }
  if (devices.empty()) {
    return note("No printer or port was found. Is the printer plugged in and switched on?\n"
                "One with Bluetooth must first be paired, with 'bluetoothctl'.\n"
                "One on the network is added by its address: see 'mazespool printer add --help'.");
  }
  std::set<std::string> taken;
  for (const api::Printer& printer : client.printers()) {
    taken.insert(printer.name);
  }
  const std::string scope = invocation.scope_option();
  for (const api::FoundDevice& found : devices) {
    say(found.description);
    if (!found.problem.empty()) {
      say("  " + found.problem);
    }
    say(!found.printer.empty()
            ? "  added as " + found.printer
            : fmt::format("  mazespool printer add {} --model {} --device {}{}",
                          fresh_name(found, taken), found.model.empty() ? "MODEL" : found.model,
                          shell_word(found.device), scope));
  }
  if (std::ranges::any_of(
          devices, [](auto& found) { return found.model.empty() && found.printer.empty(); })) {
    note("In place of MODEL, put a name from 'mazespool models'.");
  }
}

} // namespace

Command discover_command() {
  return {
      .name = "discover",
      .summary = "find the printers that are plugged in",
      .usage = {""},
      .description =
          "Lists this machine's USB printers, parallel and serial ports, paired Bluetooth printers "
          "and CUPS queues, each with the line that adds it. It prints nothing and does not "
          "search the network.",
      .groups = {spool_group()},
      .examples = {{"discover", "then paste the line for your printer"}},
      .run = discover};
}

} // namespace mazespool::cli
