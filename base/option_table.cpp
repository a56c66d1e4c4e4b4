#include "base/option_table.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <optional>

namespace mazespool {

bool OptionValue::flag() const {
  if (text != "true" && text != "false") {
    refuse("true or false");
  }
  return text == "true";
}

int OptionValue::whole(int least, int most) const {
  const auto number = parse_number<int>(trim(text));
  if (!number || *number < least || *number > most) {
    refuse(fmt::format("a whole number from {} to {}", least, most));
  }
  return *number;
}

std::uint64_t OptionValue::unsigned_whole() const {
  const auto number = parse_number<std::uint64_t>(trim(text));
  if (!number) {
    refuse(fmt::format("a whole number from 0 to {}", UINT64_MAX));
  }
  return *number;
}

double OptionValue::millimetres(double least, double most) const {
  std::string digits = lower_case(trim(text));
  if (digits.ends_with("mm")) {
    digits = std::string(trim(digits.substr(0, digits.size() - 2)));
  }
  std::ranges::replace(digits, ',', '.');
  const auto number = parse_number<double>(digits);
  const bool in_range = number && *number >= least && *number <= most;
  if (!in_range) {
    refuse(fmt::format("a number of millimetres from {} to {}", least, most));
  }
  return *number;
}

std::size_t OptionValue::choice() const {
  const auto found = std::ranges::find(option.choices, lower_case(trim(text)));
  if (found == option.choices.end()) {
    refuse(fmt::format("one of {}", fmt::join(option.choices, ", ")));
  }
  return found - option.choices.begin();
}

void OptionValue::refuse(std::string_view wanted) const {
  throw UsageError(fmt::format("--{} cannot be {}", option.name, in_quotes(text)),
                   fmt::format("give {}", wanted));
}

void refuse_unknown(const Settings& settings, const std::vector<OptionInfo>& known) {
  for (const auto& [name, values] : settings) {
    if (std::ranges::find(known, name, &OptionInfo::name) == known.end()) {
      throw UsageError(fmt::format("there is no option {}", in_quotes(name)));
    }
  }
}

} // namespace mazespool
