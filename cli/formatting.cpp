// Debian has no static fmt, and its shared one would load the shared libstdc++ at every start. So
// the few functions of fmt that are not templates are compiled into the commands here.

#define FMT_HEADER_ONLY
#include <fmt/format.h>

namespace {

[[gnu::used]] std::string keep_formatting(fmt::string_view format, fmt::format_args arguments) {
  return fmt::vformat(format, arguments);
}

} // namespace
