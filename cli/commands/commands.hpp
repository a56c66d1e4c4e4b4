#pragma once

#include "cli/command.hpp"

/// The commands that only talk to the spool.
namespace mazespool::cli {

Command print_command();
Command reprint_command();
Command jobs_command();
/// cancel, hold and release.
Commands job_change_commands();
Command printers_command();
Command discover_command();
Commands printer_commands();
Commands child_commands();
Commands schedule_commands();

/// All of the above, in the order of the help.
inline Commands spool_commands() {
  return joined({{print_command(), reprint_command(), jobs_command()},
                 job_change_commands(),
                 {printers_command(), discover_command()},
                 printer_commands(),
                 child_commands(),
                 schedule_commands()});
}

} // namespace mazespool::cli
