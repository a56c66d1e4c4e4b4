#pragma once

#include "cli/command.hpp"

#include <string>

namespace mazespool::cli {

inline constexpr std::string_view kPurpose =
    "Makes mazes and prints them on receipt printers, pen plotters and office printers.";

/// What a newcomer should try.
const std::vector<Example>& first_steps();

/// Such as "-P, --printer NAME".
std::string synopsis_of(const OptionInfo& option);
/// Its help, and its choices if it has any.
std::string explanation_of(const OptionInfo& option);

std::string help_of(const Command& command);
/// A list of the commands with this first word, or of all.
std::string overview_of(const Commands& commands, std::string_view first_word = {});

} // namespace mazespool::cli
