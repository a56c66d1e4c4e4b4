#include "base/gcode.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace mazespool {
namespace {

constexpr double kLargest = 1e6;
/// GRBL refuses more.
constexpr std::size_t kLongestLine = 79;

std::string without_comments(std::string_view line) {
  std::string bare;
  bool in_comment = false;
  for (const char byte : line) {
    if (in_comment || byte == '(') {
      in_comment = byte != ')';
    } else if (byte == ';') {
      break;
    } else if (static_cast<unsigned char>(byte) > ' ' && byte != '/') {
      bare += byte;
    }
  }
  return bare;
}

} // namespace

std::optional<std::vector<GcodeWord>> read_gcode_words(std::string_view line) {
  const std::string bare = lower_case(without_comments(line));
  if (bare.size() > kLongestLine) {
    return std::nullopt;
  }
  std::vector<GcodeWord> words;
  for (std::string_view rest = bare; !rest.empty();) {
    const char letter = rest.front();
    rest.remove_prefix(rest.substr(1).starts_with('+') ? 2 : 1);
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("-.0123456789"));
    const std::optional<double> number = parse_number<double>(digits);
    if (letter < 'a' || letter > 'z' || !number || std::abs(*number) > kLargest) {
      return std::nullopt;
    }
    words.push_back({static_cast<char>(letter - 'a' + 'A'), *number});
    rest.remove_prefix(digits.size());
  }
  return words;
}

std::optional<double> find_word(std::span<const GcodeWord> words, char letter) {
  const auto found = std::ranges::find(words, letter, &GcodeWord::letter);
  return found == words.end() ? std::nullopt : std::optional(found->number);
}

} // namespace mazespool
