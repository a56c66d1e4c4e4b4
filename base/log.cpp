#include "base/log.hpp"

#include "base/zone.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace mazespool {
namespace {

/// The variable is inherited, so it counts only if it names this very stream.
bool writes_to_journal() {
  const char* journal = std::getenv("JOURNAL_STREAM");
  struct stat stream{};
  return journal != nullptr && ::fstat(STDERR_FILENO, &stream) == 0 &&
         fmt::format("{}:{}", stream.st_dev, stream.st_ino) == journal;
}

} // namespace

void log(LogLevel level, std::string_view message) {
  static const bool journal = writes_to_journal();
  static const Zone zone;
  std::string line = journal ? fmt::format("<{}>{}", static_cast<int>(level), message)
                             : fmt::format("{} {}", zone.format(WallClock().now()), message);
  std::ranges::replace_if(line, [](unsigned char c) { return c < ' '; }, ' ');
  line += '\n';
  std::ignore = ::write(STDERR_FILENO, line.data(), line.size());
}

} // namespace mazespool
