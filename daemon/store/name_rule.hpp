#pragma once

#include <string>

/// Both throw UsageError for a name that cannot be used.
namespace mazespool::daemon {

/// One word, as `lp -d` has it.
void check_printer_name(const std::string& name);

/// A line of text, such as "Mia's maze".
void check_schedule_name(const std::string& name);

} // namespace mazespool::daemon
