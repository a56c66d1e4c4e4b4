#include "daemon/store/name_rule.hpp"

#include "base/reason.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mazespool::daemon {
namespace {

/// Bytes from 128 are letters of other scripts.
bool is_letter(unsigned char c) {
  return c >= 0x80 || std::isalnum(c) != 0;
}

/// With another beginning, it could be taken for an option or for a step in a path.
bool is_line_from_a_letter(const std::string& name) {
  return !name.empty() && is_letter(name.front()) && clean_text(name, "the name") == name;
}

} // namespace

void check_printer_name(const std::string& name) {
  constexpr std::size_t kLongestName = 64;
  const auto is_allowed = [](char c) { return is_letter(c) || c == '-' || c == '_' || c == '.'; };
  if (name.size() > kLongestName || !std::ranges::all_of(name, is_allowed) ||
      !is_line_from_a_letter(name)) {
    throw UsageError(
        fmt::format("{} cannot be the name of a printer", in_quotes(name)),
        fmt::format("use up to {} letters and digits, with - _ or . between them", kLongestName));
  }
}

void check_schedule_name(const std::string& name) {
  if (!is_line_from_a_letter(name)) {
    throw Explained({"schedule-name"},
                    UsageError(fmt::format("{} cannot be the name of a schedule", in_quotes(name)),
                               "give one line that begins with a letter or a digit"));
  }
}

} // namespace mazespool::daemon
