#include "cli/dispatch.hpp"

#include "cli/console.hpp"
#include "cli/help.hpp"
#include "cli/hints.hpp"
#include "cli/invocation.hpp"

namespace mazespool::cli {
namespace {

enum ExitStatus { kSuccess, kFailure, kWrongUsage };

ExitStatus complain(ExitStatus status, const std::string& cause, const std::string& hint = {}) {
  note("mazespool: " + cause + (hint.empty() ? "" : "\n  " + hint));
  return status;
}

} // namespace

const Command* take_command(const Commands& commands, Words& words) {
  const auto first = std::ranges::find_if(words, [](auto& word) { return !word.starts_with('-'); });
  for (const std::ptrdiff_t count : {1, 2}) {
    if (words.end() - first < count) {
      break;
    }
    const std::string name = proper_name(count == 1 ? *first : *first + ' ' + first[1]);
    if (const auto found = std::ranges::find(commands, name, &Command::name);
        found != commands.end()) {
      words.erase(first, first + count);
      return &*found;
    }
  }
  return nullptr;
}

void run_command(const Command& command, const Words& arguments) {
  const Invocation invocation(command, arguments);
  invocation.has("help") ? say(help_of(command)) : command.run(invocation);
}

int exit_status_of(const std::function<void()>& work) {
  try {
    work();
    clear_status();
    return kSuccess;
  } catch (const UsageError& error) {
    return complain(kWrongUsage, error.what(), error.hint());
  } catch (const Refusal& refusal) {
    return complain(kFailure, refusal.what(), refusal.hint());
  } catch (const std::bad_alloc&) {
    return complain(kFailure, "there is not enough memory",
                    "ask for a smaller maze or fewer sheets");
  } catch (const std::exception& error) {
    return complain(kFailure, error.what());
  }
}

} // namespace mazespool::cli
