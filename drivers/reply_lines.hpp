#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazespool::drivers {

/// Gathers a plotter's replies, which come in any pieces, into lines of plain text.
class ReplyLines {
public:
  /// The lines that `bytes` complete, without empty ones.
  std::vector<std::string> take(std::string_view bytes) {
    constexpr std::size_t kLongest = 200;
    std::vector<std::string> lines;
    for (const char byte : bytes) {
      if (byte >= ' ' && byte <= '~' && begun_.size() < kLongest) {
        begun_ += byte;
      } else if ((byte == '\r' || byte == '\n') && !begun_.empty()) {
        lines.push_back(std::exchange(begun_, {}));
      }
    }
    return lines;
  }

private:
  std::string begun_;
};

} // namespace mazespool::drivers
