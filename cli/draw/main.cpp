// The program behind mazespool: it knows every command, so it also gives help and completion.

#include "base/heap.hpp"
#include "base/text.hpp"
#include "cli/completion/complete.hpp"
#include "cli/console.hpp"
#include "cli/dispatch.hpp"
#include "cli/draw/commands.hpp"
#include "cli/help.hpp"
#include "cli/hints.hpp"
#include "cli/invocation.hpp"
#include "cli/manual/manual.hpp"

namespace mazespool::cli {
namespace {

/// For words that name no command: lists what they may have asked for, or refuses them.
void guide(const Commands& commands, Words words) {
  const bool wants_help = std::erase(words, "--help") + std::erase(words, "-h") > 0;
  std::erase_if(words, [](const std::string& word) { return word.starts_with('-'); });
  if (words.empty() && wants_help) {
    return say(overview_of(commands));
  }
  if (words.empty()) {
    throw UsageError("no command was given", "'mazespool --help' lists them");
  }
  const std::string& first = words[0];
  const bool family = std::ranges::count(commands, first, &Command::first_word) > 0;
  const std::string listing = "'mazespool " + (family ? first + ' ' : "") + "--help' lists them";
  if (family && wants_help) {
    return say(overview_of(commands, first));
  }
  if (family && words.size() == 1) {
    throw UsageError(first + " needs one of its commands, such as '" + first + " add'", listing);
  }
  const std::string typed = family ? first + ' ' + words[1] : first;
  const std::string near = hint_for_command(typed, commands);
  throw UsageError("there is no command " + in_quotes(typed), near.empty() ? listing : near);
}

void run(Words words) {
  const Commands commands = all_commands();
  const std::string first = words.empty() ? "" : words.front();
  if (first == "__complete") {
    return say_completions(commands, {words.begin() + 1, words.end()});
  }
  if (first == "--manual") {
    return say(manual_of(commands));
  }
  if (first == "help") {
    words.erase(words.begin());
  }
  if (first == "help" || words.empty()) {
    words.emplace_back("--help");
  }
  const Command* command = take_command(commands, words);
  if (command != nullptr) {
    run_command(*command, words);
  } else {
    guide(commands, words);
  }
}

} // namespace
} // namespace mazespool::cli

int main(int argc, char** argv) {
  mazespool::keep_freed_memory();
  return mazespool::cli::exit_status_of([&] { mazespool::cli::run({argv + 1, argv + argc}); });
}
