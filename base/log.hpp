#pragma once

#include <string_view>

namespace mazespool {

/// As syslog numbers them.
enum class LogLevel { error = 3, warning = 4, info = 6 };

/// One line on standard error: with its level for the journal, and with the time otherwise.
/// Others may read it, so it never holds a title or a child's name.
void log(LogLevel level, std::string_view message);

} // namespace mazespool
