#include "base/shell_word.hpp"

#include <algorithm>
#include <cctype>

namespace mazespool {

std::string shell_word(std::string_view text) {
  const auto plain = [](unsigned char c) {
    return c >= 0x80 || std::isalnum(c) != 0 || std::string_view("%+,-./:=@_").find(c) < 10;
  };
  if (!text.empty() && std::ranges::all_of(text, plain)) {
    return std::string(text);
  }
  std::string word = "'";
  for (const char c : text) {
    word += c == '\'' ? std::string("'\\''") : std::string(1, c);
  }
  return word + "'";
}

} // namespace mazespool
