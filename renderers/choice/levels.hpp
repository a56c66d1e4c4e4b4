#pragma once

#include "maze/solve.hpp"
#include "renderers/spec/request.hpp"

#include <array>

namespace mazespool {

struct Level {
  int cells;
  /// In millimetres: what a hand of that age can stay within.
  double least_cell;
  int texture;
  /// The Grade::score() to aim for.
  int score;

  [[nodiscard]] int miss(const Grade& grade) const { return std::abs(grade.score() - score); }
};

/// How many mazes are drawn to find one near the aim.
inline constexpr int kCandidates = 32;

inline const Level& level_at(int level) {
  static constexpr std::array<Level, kTopLevel> kLevels{{
      {24, 12, 0, 22},
      {44, 12, 0, 37},
      {78, 9, 0, 60},
      {126, 6, 0, 94},
      {192, 6, 0, 138},
      {290, 4.5, 1, 190},
      {430, 4.5, 1, 260},
      {620, 3, 1, 350},
      {890, 3, 1, 470},
      {1260, 3, 1, 630},
  }};
  return kLevels.at(level - 1);
}

} // namespace mazespool
