#pragma once

#include "cli/commands/commands.hpp"

#include <algorithm>

/// The commands that mazespool hands to its second program.
namespace mazespool::cli {

Command preview_command();
Command answer_command();
Command render_command();
Command export_command();
Command play_command();
Command models_command();
Command web_command();

inline Commands all_commands() {
  Commands all = spool_commands();
  all.insert(all.begin() + 1, {preview_command(), answer_command(), play_command(),
                               render_command(), export_command()});
  all.insert(std::ranges::find(all, "discover", &Command::name), models_command());
  all.push_back(web_command());
  return all;
}

} // namespace mazespool::cli
