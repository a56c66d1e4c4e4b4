#include "cli/commands/commands.hpp"
#include "cli/files.hpp"
#include "cli/options.hpp"
#include "cli/queueing.hpp"
#include "renderers/spec/limits.hpp"
#include "renderers/spec/request.hpp"

namespace mazespool::cli {
namespace {

api::Job queue_raw(const Invocation& invocation, const api::Client& client) {
  std::vector<OptionInfo> layout = spec::sheet_options();
  std::erase_if(layout, [](const OptionInfo& option) { return option.name == "title"; });
  invocation.forbid_with("raw", spec::maze_options());
  invocation.forbid_with("raw", layout);
  const std::filesystem::path path = invocation.text("raw");
  const std::string bytes = read_input(path);
  const std::string title =
      invocation.has("title") ? invocation.text("title") : path.filename().string();
  return send_confirmed(order_of(invocation), [&](const api::JobOrder& order) {
    return client.print_raw(order, bytes, title);
  });
}

api::Job queue_mazes(const Invocation& invocation, const api::Client& client) {
  return send_confirmed(order_of(invocation, invocation.job_settings()),
                        [&](const api::JobOrder& order) { return client.print(order); });
}

void print(const Invocation& invocation) {
  const api::Client client = invocation.client();
  if (invocation.has("raw")) {
    report_job(invocation, client, queue_raw(invocation, client));
  } else {
    report_job(invocation, client, queue_mazes(invocation, client));
  }
}

void reprint(const Invocation& invocation) {
  const auto& operands = invocation.operands();
  const auto id = operands.empty() ? std::nullopt : std::optional(parse_job_id(operands[0]));
  const api::Client client = invocation.client();
  const auto send = [&](const api::JobOrder& final) { return client.reprint(id, final); };
  invocation.allow_one_of({"for", "sheet"});
  api::JobOrder order = order_of(invocation);
  order.child = invocation.text("for");
  order.sheet = invocation.number("sheet", 1, spec::kMostSheets).value_or(0);
  report_job(invocation, client, send_confirmed(order, send));
}

} // namespace

Command print_command() {
  OptionGroup options = queueing_group();
  options.options.push_back(
      {"raw", OptionKind::binary_file, "FILE", "send a file in the printer's own language"});
  return {
      .name = "print",
      .summary = "make a maze and queue it",
      .usage = {"[MAZE] [SHEET] [-P PRINTER] [-n COPIES] [--hold] [--wait]",
                "--raw FILE [-P PRINTER] [-n COPIES] [--hold] [--wait]"},
      .description = "Makes the mazes, lays them out for the printer and stores the job. Once the "
                     "job has a number it survives a power cut, and it waits for as long as its "
                     "printer is off or out of paper. For a PDF, give the same options to "
                     "'mazespool preview -o FILE.pdf'.",
      .groups = {options, maze_group(), sheet_group(), spool_group()},
      .examples = {{"print --wait", "a maze that fills the paper's width"},
                   {"print --for Mia:5 --for Leo:9", "a maze for each child, to suit the age"},
                   {"print --shape circle --level 6 -P kitchen", "a round one, on that printer"},
                   {"print --count 20 --rising --answers -P office",
                    "a puzzle book that gets harder, with the answers at the back"}},
      .run = print};
}

Command reprint_command() {
  OptionGroup options = queueing_group();
  options.options.push_back(
      {"for", OptionKind::value, "NAME", "only this child's sheets, by default the latest"});
  options.options.push_back({"sheet", OptionKind::value, "N", "only this sheet"});
  return {.name = "reprint",
          .summary = "print an earlier job again",
          .usage = {"[ID] [--for NAME | --sheet N] [-P PRINTER] [-n COPIES] [--hold] [--wait]"},
          .description = "Queues the mazes of that job, or of your latest one, as a new job.",
          .operands = {Operand::job, 0, 1},
          .groups = {options, spool_group()},
          .examples = {{"reprint", "the last job once more"},
                       {"reprint --for Mia", "her sheet got torn"},
                       {"reprint 12 -n 3", "three copies of job 12"}},
          .run = reprint};
}

} // namespace mazespool::cli
