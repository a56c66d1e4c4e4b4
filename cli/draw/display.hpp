#pragma once

#include "cli/draw/sheets.hpp"

namespace mazespool::cli {

/// --output, --format, --sheet and --travel.
std::vector<OptionInfo> display_options();

/// What the options ask to see. Nothing else need be drawn.
Selection selection_of(const Invocation& invocation);

/// Draws the sheets in the terminal or into the file of --output, and reports on them.
void display(const Invocation& invocation, const Sheets& sheets);

} // namespace mazespool::cli
