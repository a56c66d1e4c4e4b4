#pragma once

#include "maze/solve.hpp"
#include "renderers/spec/request.hpp"

#include <array>

namespace mazespool::renderers {

struct Level {
  int cells;
  /// In millimetres: what a hand of that age can stay within.
  double least_cell;
  int texture;
  /// The Grade::score() and the route to aim for.
  int score;
  int route;

  [[nodiscard]] int miss(const maze::Grade& grade) const {
    return 2 * std::abs(grade.score() - score) + std::abs(grade.route - route);
  }
};

/// How many mazes are drawn to find one near the aim.
inline constexpr int kCandidates = 32;

inline const Level& level_at(int level) {
  static constexpr std::array<Level, spec::kTopLevel> kLevels{{
      {24, 12, 0, 23, 12},
      {44, 12, 0, 38, 20},
      {78, 9, 0, 61, 31},
      {126, 6, 0, 92, 48},
      {192, 6, 0, 134, 69},
      {290, 4.5, 1, 190, 94},
      {430, 4.5, 1, 262, 126},
      {620, 3, 1, 356, 166},
      {890, 3, 1, 490, 222},
      {1260, 3, 1, 670, 300},
  }};
  return kLevels.at(level - 1);
}

} // namespace mazespool::renderers
