#include "drivers/status_capabilities.hpp"

#include "base/numbers.hpp"

#include <fmt/core.h>

#include <sstream>

namespace mazespool::drivers {

StatusCapabilities StatusCapabilities::from_text(std::string_view text) {
  StatusCapabilities capabilities;
  std::istringstream words{std::string(text)};
  for (std::string word; words >> word;) {
    const std::size_t equals = word.find('=');
    const std::optional<int> value = parse_number<int>(word.substr(equals + 1));
    if (equals != std::string::npos && value) {
      capabilities.set_number(word.substr(0, equals), *value);
    }
  }
  return capabilities;
}

std::string StatusCapabilities::text() const {
  std::string text;
  for (const auto& [name, value] : facts_) {
    text += fmt::format("{}{}={}", text.empty() ? "" : " ", name, value);
  }
  return text;
}

Known StatusCapabilities::known(std::string_view fact) const {
  if (!facts_.contains(fact)) {
    return Known::unknown;
  }
  return number(fact) != 0 ? Known::yes : Known::no;
}

int StatusCapabilities::number(std::string_view fact) const {
  const auto found = facts_.find(fact);
  return found == facts_.end() ? 0 : found->second;
}

void StatusCapabilities::set_number(std::string_view fact, int value) {
  facts_[std::string(fact)] = value;
}

void StatusCapabilities::forget(std::string_view fact) {
  facts_.erase(std::string(fact));
}

} // namespace mazespool::drivers
