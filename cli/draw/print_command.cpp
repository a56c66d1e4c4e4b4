#include "cli/draw/print_command.hpp"

#include "cli/console.hpp"
#include "renderers/draw_job.hpp"

#include <algorithm>

namespace mazespool::cli {
namespace {

/// Far less than a shell takes, but as much as a person can copy from one screen.
constexpr std::size_t kLongestCommand = 2000;

std::string words_for(const Invocation& invocation, const OptionInfo& option,
                      const std::string& value) {
  std::string name = " --" + std::string(option.name);
  if (option.kind == OptionKind::flag) {
    return name;
  }
  const bool file = option.kind == OptionKind::text_file || option.kind == OptionKind::binary_file;
  return name + ' ' + shell_word(file ? invocation.text(option.name) : value);
}

std::string command_for(const Invocation& invocation, const Settings& settings,
                        const api::Printer& printer) {
  std::string command = "mazespool print";
  for (const auto& declared : {spec::maze_options(), spec::sheet_options()}) {
    for (const OptionInfo& option : declared) {
      if (const auto found = settings.find(option.name); found != settings.end()) {
        for (const std::string& value : found->second) {
          command += words_for(invocation, option, value);
        }
      }
    }
  }
  command += invocation.scope_option();
  if (invocation.has("printer") || !printer.is_default) {
    command += " -P " + shell_word(printer.name);
  }
  return command;
}

/// The default comes first. A spool that was never set up, or cannot be reached, is not started
/// for this, and counts as having the built-in printer alone.
std::vector<api::Printer> printers_here(const Invocation& invocation) {
  try {
    if (const api::Client client = invocation.client(); is_set_up(client.location())) {
      std::vector<api::Printer> printers = client.printers();
      std::erase_if(printers, [](const api::Printer& each) { return each.language.empty(); });
      std::ranges::sort(printers, {}, [](const api::Printer& each) {
        return std::pair(!each.is_default, each.name);
      });
      return printers;
    }
  } catch (const Refusal&) {
    return {api::built_in_printer()};
  }
  return {api::built_in_printer()};
}

spec::Model model_of(const api::Printer& printer) {
  return spec::find_model(printer.model, printer.overrides);
}

bool fits(const spec::JobPlan& plan, const api::Printer& printer) {
  try {
    renderers::measure_job(plan, model_of(printer), printer.name);
    return true;
  } catch (const Refusal&) {
    return false;
  }
}

} // namespace

Target target_of(const Invocation& invocation) {
  invocation.allow_one_of({"printer", "model"});
  const Settings corrections = invocation.corrections();
  if (invocation.has("model")) {
    return {spec::find_model(invocation.text("model"), corrections)};
  }
  const api::Printer printer = invocation.client().printer(invocation.text("printer"));
  // A paper alone asks for an office printer's page, unless it is for the household's plotter.
  if (invocation.has("paper") && !invocation.has("printer") &&
      !model_of(printer).draws_with_pen()) {
    return {spec::find_model(invocation.text("paper"), corrections)};
  }
  return {spec::find_model(printer.model, spec::merge_overrides(printer.overrides, corrections)),
          printer};
}

std::string print_command_for(const Invocation& invocation, const Target& target,
                              const Settings& settings, std::uint64_t seed,
                              const spec::JobPlan& plan) {
  const std::vector<api::Printer> printers =
      target.printer ? std::vector{*target.printer} : printers_here(invocation);
  // A seed means the same mazes only on the same paper; their codes do on any.
  const auto twin = std::ranges::find(printers, target.model, model_of);
  if (twin != printers.end()) {
    return command_for(invocation, repeat_settings(settings, seed, plan), *twin);
  }
  spec::JobPlan elsewhere = plan;
  elsewhere.format = {};
  for (const api::Printer& printer : printers) {
    if (fits(elsewhere, printer)) {
      const std::string command = command_for(invocation, settings_of(elsewhere), printer);
      return command.size() <= kLongestCommand ? command : "";
    }
  }
  return "";
}

} // namespace mazespool::cli
