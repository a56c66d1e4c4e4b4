#include "base/text.hpp"

#include "base/refusal.hpp"

#include <boost/locale/encoding_utf.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace mazespool {
namespace {

namespace conv = boost::locale::conv;

std::string one_line(std::u32string letters) {
  const auto breaks_the_line = [](char32_t c) {
    return c < 0x20 || (c >= 0x7F && c <= 0xA0) || c == 0x2028 || c == 0x2029;
  };
  std::ranges::replace_if(letters, breaks_the_line, U' ');
  return conv::utf_to_utf<char>(letters);
}

} // namespace

std::string clean_text(std::string_view text, std::string_view what) {
  std::u32string letters;
  try {
    letters = conv::utf_to_utf<char32_t>(std::string(trim(text)), conv::stop);
  } catch (const conv::conversion_error&) {
    throw UsageError(fmt::format("{} is not UTF-8 text", what), "type or save it as UTF-8");
  }
  if (letters.size() > kLongestText) {
    throw UsageError(
        fmt::format("{} has {} characters; the limit is {}", what, letters.size(), kLongestText));
  }
  return std::string(trim(one_line(letters)));
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongestQuote = 60;
  const std::string start(text.substr(0, kLongestQuote));
  return fmt::format("'{}{}'", one_line(conv::utf_to_utf<char32_t>(start)),
                     text.size() > kLongestQuote ? "..." : "");
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0, end = 0; end != text.npos; start = end + 1) {
    end = text.find(separator, start);
    parts.push_back(text.substr(start, end - start));
  }
  return parts;
}

// As whole numbers, which is several times faster than formatting a double.
std::string decimal_text(double number, int decimals) {
  std::int64_t unit = 1;
  for (int place = 0; place < decimals; ++place) {
    unit *= 10;
  }
  const std::int64_t count = std::llround(number * static_cast<double>(unit));
  std::string text(count < 0 ? 1 : 0, '-');
  const fmt::format_int whole(std::abs(count) / unit);
  text.append(whole.data(), whole.size());
  if (const std::int64_t fraction = std::abs(count) % unit; fraction > 0) {
    // The 1 in front keeps the zeros after the point, and then gives way to it.
    const fmt::format_int digits(unit + fraction);
    text += '.';
    text.append(digits.data() + 1,
                std::string_view(digits.data(), digits.size()).find_last_not_of('0'));
  }
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') {
      c = static_cast<char>(c - 'A' + 'a');
    }
  }
  return lower;
}

} // namespace mazespool
