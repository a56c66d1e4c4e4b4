#pragma once

#include <string>
#include <string_view>

namespace mazespool::daemon {

/// Names of printers and schedules stand bare in logs, paths and commands to paste.
/// Throws UsageError; `what` is "printer" or "schedule".
void check_name(const std::string& name, std::string_view what);

} // namespace mazespool::daemon
