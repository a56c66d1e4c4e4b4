#pragma once

#include "cli/command.hpp"

/// The options that several commands take.
namespace mazespool::cli {

OptionInfo printer_option();
OptionInfo model_option();
OptionInfo copies_option();
OptionInfo yes_option();
OptionInfo wait_option();
OptionInfo json_option();
OptionInfo output_option(std::string_view help);

OptionGroup maze_group();
OptionGroup sheet_group();
OptionGroup model_group();
/// --json, --user and --system.
OptionGroup spool_group();

/// Moves these options out of the command's groups, and so out of its help.
Command unlisting(Command command, std::initializer_list<std::string_view> names);

/// The letter that stands for an option, or 0.
char short_name(std::string_view option);

} // namespace mazespool::cli
