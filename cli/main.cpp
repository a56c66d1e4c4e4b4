// mazespool itself runs only the commands that talk to the spool. It hands all others to a second
// program, since loading the drawing libraries takes several times as long as queueing a job.

#include "base/refusal.hpp"
#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/dispatch.hpp"
#include "daemon/api/location.hpp"

int main(int argc, char** argv) {
  using namespace mazespool;
  return cli::exit_status_of([&] {
    cli::Words words(argv + 1, argv + argc);
    if (words == cli::Words{"--version"}) {
      return cli::say("mazespool " MAZESPOOL_VERSION);
    }
    const cli::Commands commands = cli::spool_commands();
    if (const cli::Command* command = cli::take_command(commands, words)) {
      return cli::run_command(*command, words);
    }
    const std::string second = api::daemon_program().replace_filename("mazespool-draw");
    ::execv(second.c_str(), argv);
    throw Refusal("cannot run " + second + ": " + error_text(errno), "install mazespool again");
  });
}
