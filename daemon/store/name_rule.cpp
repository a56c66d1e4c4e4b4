#include "daemon/store/name_rule.hpp"

#include "base/refusal.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mazespool::daemon {

void check_name(const std::string& name, std::string_view what) {
  constexpr std::size_t kLongestName = 64;
  // Bytes from 128 are letters of other scripts.
  const auto is_letter = [](unsigned char c) { return c >= 0x80 || std::isalnum(c) != 0; };
  const auto is_allowed = [&](char c) { return is_letter(c) || c == '-' || c == '_' || c == '.'; };
  if (name.empty() || name.size() > kLongestName || !is_letter(name.front()) ||
      !std::ranges::all_of(name, is_allowed) || clean_text(name, "the name") != name) {
    throw UsageError(
        fmt::format("{} cannot be the name of a {}", in_quotes(name), what),
        fmt::format("use up to {} letters and digits, with - _ or . between them", kLongestName));
  }
}

} // namespace mazespool::daemon
