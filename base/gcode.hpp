#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mazespool {

/// A capital letter and its number, such as G1 or X12.5.
struct GcodeWord {
  char letter = 0;
  double number = 0;

  bool operator==(const GcodeWord&) const = default;
};

/// The words of one line as GRBL reads it: in any letter case, and without blanks and comments.
/// Empty if the line is anything else.
std::optional<std::vector<GcodeWord>> read_gcode_words(std::string_view line);

std::optional<double> find_word(std::span<const GcodeWord> words, char letter);

/// GRBL refuses an arc whose ends are given less exactly.
inline constexpr int kGcodeDecimals = 3;

} // namespace mazespool
