#pragma once

#include "maze/random.hpp"

#include <string>
#include <vector>

namespace mazespool::maze {

/// Stands in a question for one thing to count.
inline constexpr char32_t kCountingDot = U'•';

struct Sum {
  std::u32string question;
  std::u32string result;
  /// Near misses, all different.
  std::vector<std::u32string> wrong;
};

/// Arithmetic for a child of this level, from counting dots to two-figure multiplication.
Sum draw_sum(int level, Random& random);

} // namespace mazespool::maze
