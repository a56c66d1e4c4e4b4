#pragma once

#include "maze/puzzle.hpp"

/// What there is to do in a maze beside getting through. It all follows from the recipe, and so
/// from the code: printed codes depend on every draw here.
namespace mazespool::maze {

/// Something that lies in a cell.
struct Token {
  enum class Sort {
    /// To be picked up.
    thing,
    letter,
    /// Such as "7+5", or dots to count. It lies at a choice.
    sum,
    /// A number at the mouth of each way on from a sum.
    result
  };

  Cell cell = 0;
  Sort sort = Sort::thing;
  std::u32string text;
  /// Whether the answer passes it; if not, it is a decoy.
  bool right = true;
};

/// The right ones come in the order in which they are met. Empty for a maze with no quest.
std::vector<Token> tokens_of(const Puzzle& puzzle);

} // namespace mazespool::maze
