#pragma once

#include <string_view>
#include <type_traits>
#include <vector>

namespace mazespool::renderers {

/// Breaks text with one character to a letter into lines of at most `columns`.
template <class Character, class Text = std::basic_string_view<Character>>
std::vector<Text> wrap_words(std::type_identity_t<Text> text, std::size_t columns) {
  std::vector<Text> lines;
  while (!text.empty()) {
    const std::size_t space = text.size() <= columns ? text.size() : text.rfind(' ', columns);
    const Text line = text.substr(0, space == Text::npos ? columns : space);
    lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
    text.remove_prefix(std::min(text.find_first_not_of(' ', line.size()), text.size()));
  }
  return lines;
}

} // namespace mazespool::renderers
