#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mazespool {

/// In characters.
inline constexpr std::size_t kLongestText = 200;

/// A person's text as one trimmed line, with control characters turned into spaces.
/// Throws UsageError, naming `what`, if it is not UTF-8 or is longer than kLongestText.
std::string clean_text(std::string_view text, std::string_view what);

/// Any bytes, made safe and short enough to show in a message, in quotes.
std::string in_quotes(std::string_view text);

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

std::string_view trim(std::string_view text);

/// At least one part, and empty parts too.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Marks words that go on sheets, so that scripts/translations finds them.
constexpr std::string_view translatable(std::string_view english) {
  return english;
}

/// Rounded to at most that many decimals, with no zero at its end and no exponent.
std::string decimal_text(double number, int decimals);

/// Of ASCII letters only, whatever the locale.
std::string lower_case(std::string_view text);

} // namespace mazespool
