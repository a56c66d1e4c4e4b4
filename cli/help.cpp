#include "cli/help.hpp"

#include "cli/options.hpp"

#include <fmt/core.h>

#include <utility>

namespace mazespool::cli {
namespace {

constexpr std::size_t kWidth = 79;

/// `lead`, and then `text` in lines that are indented as far.
std::string hanging(std::string lead, std::string_view text) {
  const std::size_t indent = lead.size();
  std::string lines = std::move(lead);
  while (indent + text.size() > kWidth) {
    const std::size_t space = text.rfind(' ', kWidth - indent);
    if (space == std::string_view::npos) {
      break;
    }
    lines += fmt::format("{}\n{:{}}", text.substr(0, space), "", indent);
    text.remove_prefix(space + 1);
  }
  return lines + std::string(text) + '\n';
}

std::string listed(const std::vector<Example>& examples) {
  std::string text;
  for (const auto& [arguments, effect] : examples) {
    text += fmt::format("  mazespool {}\n", arguments) + hanging("      ", effect);
  }
  return text;
}

} // namespace

const std::vector<Example>& first_steps() {
  static const std::vector<Example> steps{
      {"print --wait", "make a maze; with no printer yet, it becomes a PDF"},
      {"preview --paper a4 --for Mia:6 -o mia.pdf", "a worksheet as a PDF, to print anywhere"},
      {"discover", "find your printer, and get the line that adds it"},
      {"schedule add bedtime --at 19:00 --for Mia:5 --for Leo:9",
       "a new maze for each child, every night"}};
  return steps;
}

std::string synopsis_of(const OptionInfo& option) {
  const char letter = short_name(option.name);
  return fmt::format("{}--{}{}{}", letter != 0 ? fmt::format("-{}, ", letter) : "", option.name,
                     option.value_name.empty() ? "" : " ", option.value_name);
}

std::string explanation_of(const OptionInfo& option) {
  std::string text(option.help);
  const char* separator = ": ";
  for (const std::string_view choice : option.choices) {
    text += fmt::format("{}{}", std::exchange(separator, ", "), choice);
  }
  return text;
}

std::string help_of(const Command& command) {
  std::string text;
  for (const std::string_view form : command.usage) {
    const char* lead = text.empty() ? "Usage:" : "   or:";
    text += hanging(fmt::format("{} mazespool {}{}", lead, command.name, form.empty() ? "" : " "),
                    form);
  }
  text += '\n' + hanging("", command.description);
  for (const OptionGroup& group : command.groups) {
    text += fmt::format("\n{}\n", group.heading);
    for (const OptionInfo& option : group.options) {
      text += hanging(fmt::format("  {:23} ", synopsis_of(option)), explanation_of(option));
    }
  }
  text += "\nEXAMPLES\n" + listed(command.examples);
  text.pop_back();
  return text;
}

std::string overview_of(const Commands& commands, std::string_view first_word) {
  std::string text = fmt::format("Usage: mazespool {}{}COMMAND [OPTION...]\n\n", first_word,
                                 first_word.empty() ? "" : " ");
  text += first_word.empty() ? hanging("", kPurpose) + "\nCOMMANDS\n" : "COMMANDS\n";
  for (const Command& command : commands) {
    if (first_word.empty() || command.first_word() == first_word) {
      text += hanging(fmt::format("  {:17}", command.name), command.summary);
    }
  }
  if (first_word.empty()) {
    text += "\nFIRST STEPS\n" + listed(first_steps());
  }
  return text + "\n'mazespool COMMAND --help' explains a command, with examples.";
}

} // namespace mazespool::cli
