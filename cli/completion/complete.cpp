#include "cli/completion/complete.hpp"

#include "cli/files.hpp"
#include "cli/options.hpp"
#include "daemon/api/client.hpp"

#include <algorithm>
#include <map>

namespace mazespool::cli {
namespace {

/// Each word, and what it means.
using Candidates = std::map<std::string, std::string>;

Candidates from_spool(Operand kind, const Words& words) {
  const auto given = [&](const char* flag) { return std::ranges::count(words, flag) > 0; };
  Candidates found;
  try {
    const api::Client client(api::locate(api::scope_of(given("--user"), given("--system"))));
    if (kind == Operand::printer) {
      for (const api::Printer& printer : client.printers()) {
        found[printer.name] = printer.model;
      }
    } else if (kind == Operand::schedule) {
      for (const api::Schedule& schedule : client.schedules()) {
        found[schedule.name] = schedule.at + ' ' + schedule.days;
      }
    } else if (kind == Operand::child) {
      for (const api::Child& child : client.children()) {
        found[child.name] = "level " + std::to_string(child.level);
      }
    } else if (kind == Operand::job) {
      for (const api::Job& job : client.jobs()) {
        found[std::to_string(job.id)] = job.title;
      }
    }
  } catch (const Refusal&) {
    return {};
  }
  return found;
}

Candidates command_words(const Commands& commands, const Words& words) {
  const auto family =
      std::ranges::find_if(words, [](auto& word) { return !word.starts_with('-'); });
  Candidates found;
  for (const Command& command : commands) {
    const std::string first(command.first_word());
    if (family == words.end()) {
      found[first] = first == command.name ? std::string(command.summary)
                                           : "manage " + first + (first == "child" ? "ren" : "s");
    } else if (first == *family && first != command.name) {
      found[std::string(command.name.substr(first.size() + 1))] = command.summary;
    }
  }
  return found;
}

Candidates values_of(const OptionInfo& option, const Words& words) {
  static const std::map<std::string_view, Operand> from_the_spool{
      {"printer", Operand::printer}, {"schedule", Operand::schedule}, {"job", Operand::job}};
  if (const auto kind = from_the_spool.find(option.name); kind != from_the_spool.end()) {
    return from_spool(kind->second, words);
  }
  Candidates found;
  for (const std::string_view choice : option.choices) {
    found[std::string(choice)];
  }
  return found;
}

/// The option whose value comes after `words`, if any.
std::optional<OptionInfo> awaiting_value(const Command& command, const Words& words) {
  for (const OptionInfo& option : command.options()) {
    if (!words.empty() && option.kind != OptionKind::flag &&
        (words.back() == "--" + std::string(option.name) ||
         words.back() == std::string{'-', short_name(option.name)})) {
      return option;
    }
  }
  return std::nullopt;
}

Candidates arguments_of(const Command& command, const Words& words, const std::string& typed) {
  const bool first = words.empty() || command.operands.most > 1;
  if (!typed.starts_with('-') && first && command.operands.kind != Operand::none) {
    return from_spool(command.operands.kind, words);
  }
  Candidates found;
  for (const OptionInfo& option : command.options()) {
    found["--" + std::string(option.name)] = option.help;
  }
  return found;
}

} // namespace

void say_completions(const Commands& commands, Words words) {
  const std::string output(kStandardStream);
  const std::string typed = words.empty() ? "" : words.back();
  words.resize(std::max<std::size_t>(words.size(), 1) - 1);
  const Command* command = take_command(commands, words);
  const auto option = command != nullptr ? awaiting_value(*command, words) : std::nullopt;
  if (option && option->value_name == "FILE") {
    return write_output(output, ":files\n");
  }
  Candidates candidates;
  if (command == nullptr) {
    candidates = command_words(commands, words);
  } else if (option) {
    candidates = values_of(*option, words);
  } else {
    candidates = arguments_of(*command, words, typed);
  }
  std::string lines;
  for (const auto& [word, meaning] : candidates) {
    if (word.starts_with(typed)) {
      lines.append(word).append(meaning.empty() ? "" : "\t").append(meaning).append("\n");
    }
  }
  write_output(output, lines);
}

} // namespace mazespool::cli
