#pragma once

#include "cli/command.hpp"

#include <functional>
#include <string>

namespace mazespool::cli {

using Words = std::vector<std::string>;

/// Finds the command that `words` name, and takes its name out of them. Flags may come before it.
const Command* take_command(const Commands& commands, Words& words);

/// Runs the command, or shows its help if that is asked for.
void run_command(const Command& command, const Words& arguments);

/// Runs `work`, tells the user what it threw, and returns the program's exit status.
int exit_status_of(const std::function<void()>& work);

} // namespace mazespool::cli
