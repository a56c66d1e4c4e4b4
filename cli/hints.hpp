#pragma once

#include "cli/command.hpp"

#include <string>

/// What to say to someone who has guessed. A hint that is followed may print paper, so each is a
/// slip of the fingers or a known meaning, and never just the nearest word.
namespace mazespool::cli {

/// The command that other programs call so, such as "schedule remove" for "schedule rm". Other
/// words come back as they are.
std::string proper_name(const std::string& words);

// Each is empty if there is nothing to suggest.
std::string hint_for_command(std::string_view typed, const Commands& commands);
/// `typed` has its dashes.
std::string hint_for_option(std::string_view typed, const Command& command);
std::string hint_for_operand(const std::string& typed, const Command& command);

} // namespace mazespool::cli
