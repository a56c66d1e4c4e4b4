#pragma once

#include "base/option_table.hpp"

#include <string>

namespace mazespool::spec {

/// Reads a pen command as its owner types it, such as "M3 S90; G4 P0.2", into bare lines of G-code.
/// Throws UsageError for all that could move the pen sideways, change the machine's modes or write
/// its settings.
std::string read_pen_command(const OptionValue& value);

} // namespace mazespool::spec
