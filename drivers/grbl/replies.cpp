#include "drivers/grbl/replies.hpp"

#include <array>
#include <utility>

namespace mazespool::drivers::grbl {

Reply reply_of(std::string_view line) {
  using enum Reply;
  // The first that fits counts. At Hold:1 and Door:2 the machine is still slowing down.
  constexpr auto kBeginnings = std::to_array<std::pair<std::string_view, Reply>>({
      {"error:", error},
      {"ALARM:", alarm},
      {"<Idle", idle},
      {"<Hold:1", moving},
      {"<Door:2", moving},
      {"<Hold", held},
      {"<Door", held},
      {"<Alarm", locked},
      {"<Sleep", locked},
      {"<Check", locked},
      {"<", moving},
  });
  if (line == "ok") {
    return ok;
  }
  // A start may cut another line short, and its noise may stand before the welcome.
  if (line.find("Grbl") != std::string_view::npos && line.ends_with("for help]")) {
    return welcome;
  }
  for (const auto& [beginning, reply] : kBeginnings) {
    if (line.starts_with(beginning)) {
      return reply;
    }
  }
  return other;
}

} // namespace mazespool::drivers::grbl
