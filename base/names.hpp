#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace mazespool {

/// The words that users know an enum's values by, in the enum's order.
template <class Enum, std::size_t Count>
struct Names {
  std::array<std::string_view, Count> words;

  constexpr std::string_view operator[](Enum value) const {
    return words.at(static_cast<std::size_t>(value));
  }

  [[nodiscard]] constexpr std::optional<Enum> find(std::string_view word) const {
    for (std::size_t i = 0; i < Count; ++i) {
      if (words[i] == word) {
        return static_cast<Enum>(i);
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::vector<std::string_view> list() const { return {words.begin(), words.end()}; }
};

/// Follows a switch that returns for each of an enum's values, in place of a `default:` that would
/// hide a missing one.
[[noreturn]] inline void no_such_case() {
  throw std::logic_error("an enum holds none of its values");
}

} // namespace mazespool
