#include "renderers/spec/pen_command.hpp"

#include "base/gcode.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <array>

namespace mazespool::spec {
namespace {

/// With a move after it, it still fits into the 128 bytes that GRBL can hold.
constexpr std::size_t kLongest = 60;
constexpr double kLongestDwell = 5;

bool only_works_the_pen(const GcodeWord& word) {
  constexpr std::array kMoves{0.0, 1.0, 4.0, 21.0, 90.0};
  constexpr std::array kSwitches{3.0, 4.0, 5.0, 8.0, 9.0};
  switch (word.letter) {
  case 'G':
    return std::ranges::count(kMoves, word.number) > 0;
  case 'M':
    return std::ranges::count(kSwitches, word.number) > 0;
  case 'Z':
    return true;
  case 'F':
  case 'S':
  case 'P':
    return word.number >= 0;
  default:
    return false;
  }
}

void check_line(const OptionValue& value, const std::vector<GcodeWord>& words) {
  const auto refuse = [&](const std::string& cause, const std::string& hint) {
    throw UsageError(fmt::format("--{} {}", value.option.name, cause), hint);
  };
  for (const GcodeWord& word : words) {
    if (!only_works_the_pen(word)) {
      refuse(fmt::format("cannot hold {}{}", word.letter, word.number),
             "a pen command has only G0 or G1 with Z and F, M3, M4 or M5 with S, M8, M9, and G4 "
             "with P");
    }
    if (word.letter == 'P' && word.number > kLongestDwell) {
      refuse(fmt::format("would wait {} seconds each time", word.number),
             "GRBL counts P in seconds, as in G4 P0.2");
    }
  }
  const auto has = [&](char letter, double number) {
    return std::ranges::count(words, GcodeWord{letter, number}) > 0;
  };
  const auto gives = [&](char letter) { return find_word(words, letter).has_value(); };
  if (gives('Z') && !has('G', 0) && !(has('G', 1) && gives('F'))) {
    refuse("moves Z without saying how fast", "write it as G0 Z3, or as G1 Z-1 F500");
  }
  if (has('G', 4) != gives('P')) {
    refuse("has only half of a pause", "write it as G4 P0.2");
  }
}

} // namespace

std::string read_pen_command(const OptionValue& value) {
  std::string typed(value.text);
  std::ranges::replace(typed, '\n', ';');
  std::string lines;
  for (const std::string_view line : split(typed, ';')) {
    const std::optional<std::vector<GcodeWord>> words = read_gcode_words(line);
    if (!words) {
      value.refuse("G-code with ; between its lines, such as 'M3 S90; G4 P0.2'");
    }
    check_line(value, *words);
    for (const GcodeWord& word : *words) {
      lines += word.letter + decimal_text(word.number, kGcodeDecimals);
    }
    lines += words->empty() ? "" : "\n";
  }
  if (lines.empty() || lines.size() > kLongest) {
    value.refuse(fmt::format("G-code of 1 to {} characters", kLongest));
  }
  return lines;
}

} // namespace mazespool::spec
