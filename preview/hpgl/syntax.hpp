#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mazespool::preview::hpgl {

struct Instruction {
  /// Two capitals. Empty for what stands between instructions, and for the commands of the serial
  /// interface, which begin with ESC.
  std::string mnemonic;
  std::vector<double> numbers;
  /// A label's words, or the one character that DT and SM take.
  std::string_view text;
  /// In bytes, with its terminator.
  std::size_t size = 0;
  bool malformed = false;
  /// The stream ends before it does.
  bool cut_short = false;
};

/// The first instruction of `rest`, which is not empty.
Instruction read_instruction(std::string_view rest, char label_end);

} // namespace mazespool::preview::hpgl
