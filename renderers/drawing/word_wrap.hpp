#pragma once

#include <string_view>
#include <vector>

namespace mazespool::renderers {

/// Breaks text in a device's own font, a byte to a letter, into lines of at most `columns`.
inline std::vector<std::string_view> wrap_words(std::string_view text, std::size_t columns) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t space = text.size() <= columns ? text.size() : text.rfind(' ', columns);
    const std::string_view line = text.substr(0, space == std::string_view::npos ? columns : space);
    lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
    text.remove_prefix(std::min(text.find_first_not_of(' ', line.size()), text.size()));
  }
  return lines;
}

} // namespace mazespool::renderers
