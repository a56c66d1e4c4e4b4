#include "cli/commands/commands.hpp"
#include "cli/options.hpp"
#include "cli/queueing.hpp"
#include "renderers/spec/model.hpp"

#include <fmt/core.h>

namespace mazespool::cli {
namespace {

using api::PrinterAction;

const std::string& name_in(const Invocation& invocation) {
  return invocation.operands().front();
}

api::PrinterOrder printer_order(const Invocation& invocation) {
  return {name_in(invocation), invocation.text("model"), invocation.text("device"),
          invocation.corrections()};
}

void report(const Invocation& invocation, const api::Printer& printer) {
  if (said_as_json(invocation, printer)) {
    return;
  }
  say(fmt::format("{} ({} on {}) is {}{}.", printer.name, printer.model, printer.device,
                  api::kPrinterStates[printer.state],
                  printer.is_default ? ", and is the default" : ""));
  if (!printer.message.empty()) {
    note("  " + printer.message);
  }
}

void add(const Invocation& invocation) {
  if (!invocation.has("device")) {
    throw UsageError("printer add needs --device",
                     "'mazespool discover' gives the whole line for each printer that it finds");
  }
  report(invocation, invocation.client().add_printer(printer_order(invocation)));
  if (!invocation.has("json")) {
    note(fmt::format("'mazespool printer test {}' prints a test page.", name_in(invocation)));
  }
}

void set(const Invocation& invocation) {
  const api::PrinterOrder order = printer_order(invocation);
  if (order.model.empty() && order.device.empty() && order.overrides.empty()) {
    invocation.refuse("printer set needs something to change");
  }
  report(invocation, invocation.client().set_printer(order));
}

void remove(const Invocation& invocation) {
  invocation.client().remove_printer(name_in(invocation));
  say(invocation.has("json") ? "{}" : fmt::format("Removed {}.", name_in(invocation)));
}

template <PrinterAction Action>
void change(const Invocation& invocation) {
  report(invocation, invocation.client().change_printer(name_in(invocation), Action));
}

void test(const Invocation& invocation) {
  const api::Client client = invocation.client();
  const auto real_printers = [&] {
    std::vector<std::string> names;
    std::ranges::transform(client.printers(), std::back_inserter(names), &api::Printer::name);
    if (names.size() > 1) {
      std::erase(names, api::built_in_printer().name);
    }
    return names;
  };
  report_job(invocation, client,
             client.print_test_page(invocation.name_or_only(real_printers, "printer")));
}

Command on_one_printer(std::string_view name, std::string_view summary,
                       std::string_view description, Example example,
                       void (*run)(const Invocation&)) {
  return {name,      summary, {"NAME"}, description, {Operand::printer, 1, 1}, {spool_group()},
          {example}, run};
}

Commands setup_commands() {
  const OptionGroup identity{
      "OPTIONS",
      {model_option(),
       {"device", OptionKind::value, "URI",
        "where it is: usb://04b8:0202, parallel:/dev/usb/lp0, serial:/dev/ttyUSB0?baud=19200, "
        "bluetooth://66:22:AB:01:CD:EF, socket://HOST[:9100], cups:QUEUE, ipp://HOST/PATH, "
        "file:DIR or preview:DIR"}}};
  return {{.name = "printer add",
           .summary = "add a printer",
           .usage = {"NAME --device URI [--model MODEL] [CORRECTIONS]"},
           .description =
               "The first real printer becomes the default. 'mazespool discover' writes this "
               "line for you. An office printer needs no --model: it is asked for its paper. "
               "Corrections are for a printer that differs from its model.",
           .operands = {Operand::word, 1, 1},
           .groups = {identity, model_group(), spool_group()},
           .examples = {{"printer add kitchen --model tm-t88v --device usb://04b8:0202",
                         "an Epson on USB"},
                        {"printer add till --model generic-80 --device socket://192.168.1.50",
                         "a receipt printer on the network"},
                        {"printer add inkjet --device ipp://192.168.1.60",
                         "an inkjet or laser printer on the network"},
                        {"printer add office --model a4 --device cups:Laser",
                         "a printer that CUPS knows"}},
           .run = add},
          {.name = "printer set",
           .summary = "change a printer's model, device or corrections",
           .usage = {"NAME [--model MODEL] [--device URI] [CORRECTIONS]"},
           .description = "What is not named stays as it is.",
           .operands = {Operand::printer, 1, 1},
           .groups = {identity, model_group(), spool_group()},
           .examples = {{"printer set kitchen --no-cutter", "feed to the tear bar instead"}},
           .run = set}};
}

Command test_command() {
  Command command =
      on_one_printer("printer test", "print a test page",
                     "A receipt printer gets a sliding chessboard, a ruler, each style, and the "
                     "command for whatever looks wrong. A plotter draws its four "
                     "pens, the corners of its area and a 50 mm square to measure.",
                     {"printer test kitchen --wait", "is it set up rightly?"}, test);
  command.usage = {"[NAME] [--wait]"};
  command.operands.least = 0;
  command.groups.insert(command.groups.begin(), {"OPTIONS", {wait_option()}});
  return command;
}

} // namespace

Commands printer_commands() {
  return joined(
      {setup_commands(),
       {test_command(),
        on_one_printer(
            "printer default", "make a printer the default",
            "Commands without -P then use this printer. Schedules keep the one they have.",
            {"printer default kitchen", "print there from now on"},
            change<PrinterAction::make_default>),
        on_one_printer("printer pause", "stop sending jobs to a printer",
                       "Jobs are still accepted, and wait until 'printer resume'.",
                       {"printer pause kitchen", "before moving its cable"},
                       change<PrinterAction::pause>),
        on_one_printer("printer resume", "let a paused printer go on",
                       "Its waiting jobs print in their order.",
                       {"printer resume kitchen", "go on"}, change<PrinterAction::resume>),
        on_one_printer(
            "printer loaded", "tell a plotter that it has fresh paper",
            "A sheet-fed plotter waits for this after each sheet, so that it never draws on "
            "a used one. A plot that broke off is then drawn afresh.",
            {"printer loaded plotter", "after putting in the next sheet"},
            change<PrinterAction::loaded>),
        on_one_printer("printer remove", "remove a printer",
                       "A printer that a schedule uses is not removed.",
                       {"printer remove kitchen", "forget it"}, remove)}});
}

} // namespace mazespool::cli
