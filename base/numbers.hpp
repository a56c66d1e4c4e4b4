#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace mazespool {

/// Takes a number off the front of `text`. If there is none, or it does not fit the type, `text`
/// stays as it is. `base` is for whole numbers.
template <class Number>
std::optional<Number> take_number(std::string_view& text, int base = 10) {
  Number number{};
  const char* begin = text.data();
  const char* end = begin + text.size();
  std::from_chars_result result{};
  if constexpr (std::is_integral_v<Number>) {
    result = std::from_chars(begin, end, number, base);
  } else {
    result = std::from_chars(begin, end, number);
  }
  if (result.ec != std::errc{}) {
    return std::nullopt;
  }
  text = {result.ptr, end};
  return number;
}

/// Empty unless all of `text` is one number that fits the type.
template <class Number>
std::optional<Number> parse_number(std::string_view text, int base = 10) {
  const std::optional<Number> number = take_number<Number>(text, base);
  return text.empty() ? number : std::nullopt;
}

} // namespace mazespool
