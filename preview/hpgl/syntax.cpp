#include "preview/hpgl/syntax.hpp"

#include "base/numbers.hpp"

#include <algorithm>
#include <cmath>

namespace mazespool::preview::hpgl {
namespace {

constexpr char kEscape = '\x1b';
constexpr double kLargestNumber = 32768;
/// In one instruction, so that a file cannot take all the memory.
constexpr std::size_t kMostNumbers = 500'000;

bool is_letter(char c) {
  return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
}

char capital(char letter) {
  return letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

bool is_filler(char c) {
  return c == ';' || c == ',' || (c != kEscape && static_cast<unsigned char>(c) <= ' ');
}

/// Up to and with `terminator`.
void take_until(std::string_view rest, char terminator, Instruction& instruction) {
  const std::size_t end = rest.find(terminator, instruction.size);
  instruction.text = rest.substr(instruction.size, end - instruction.size);
  instruction.cut_short = end == std::string_view::npos;
  instruction.size = instruction.cut_short ? rest.size() : end + 1;
}

Instruction read_device_control(std::string_view rest) {
  Instruction control{.size = std::min<std::size_t>(rest.size(), 3), .cut_short = rest.size() < 3};
  if (control.cut_short) {
    return control;
  }
  control.malformed = rest[1] != '.';
  if (!control.malformed && std::string_view("@HIMN").find(rest[2]) != std::string_view::npos) {
    take_until(rest, ':', control);
  }
  return control;
}

/// They end at a semicolon, or where the next instruction begins.
void take_numbers(std::string_view rest, Instruction& instruction) {
  while (instruction.size < rest.size()) {
    const std::string_view ahead = rest.substr(instruction.size);
    if (is_letter(ahead.front()) || ahead.front() == kEscape) {
      return;
    }
    const std::size_t length = std::min(ahead.find_first_not_of(".0123456789", 1), ahead.size());
    if (is_filler(ahead.front()) || ahead.front() == '+') {
      ++instruction.size;
      if (ahead.front() == ';') {
        return;
      }
      continue;
    }
    const double number = parse_number<double>(ahead.substr(0, length)).value_or(HUGE_VAL);
    if (std::abs(number) <= kLargestNumber && instruction.numbers.size() < kMostNumbers) {
      instruction.numbers.push_back(number);
    } else {
      instruction.malformed = true;
    }
    instruction.size += length;
  }
  // The plotter waits for more digits, but a line's end has told it that none will come.
  instruction.cut_short = !is_filler(rest.back()) || rest.back() == ',';
}

} // namespace

Instruction read_instruction(std::string_view rest, char label_end) {
  if (is_filler(rest.front())) {
    return {.size =
                static_cast<std::size_t>(std::ranges::find_if_not(rest, is_filler) - rest.begin())};
  }
  if (rest.front() == kEscape) {
    return read_device_control(rest);
  }
  if (rest.size() < 2 || !is_letter(rest[0]) || !is_letter(rest[1])) {
    return {.size = 1, .malformed = true};
  }
  Instruction instruction{.mnemonic = {capital(rest[0]), capital(rest[1])}, .size = 2};
  if (instruction.mnemonic == "LB") {
    take_until(rest, label_end, instruction);
    return instruction;
  }
  if (instruction.mnemonic == "DT" || instruction.mnemonic == "SM") {
    instruction.text = rest.substr(2, 1);
    instruction.size += instruction.text == ";" ? 0 : instruction.text.size();
  }
  take_numbers(rest, instruction);
  return instruction;
}

} // namespace mazespool::preview::hpgl
