#pragma once

#include "maze/difficulty.hpp"

namespace mazespool::maze {

/// A maze's cells as plain tables, the same for every grid and mask.
class Ground {
public:
  /// No grid has a cell in this slot.
  static constexpr Cell kNowhere = 0;
  static constexpr int kMostSides = 6;

  explicit Ground(const Maze& maze);

  [[nodiscard]] Cell slots() const { return static_cast<Cell>(sites_.size()); }
  [[nodiscard]] int cells() const { return cells_; }
  [[nodiscard]] int sides() const { return sides_; }
  [[nodiscard]] Cell start() const { return start_; }
  [[nodiscard]] Cell finish() const { return finish_; }

  /// kNowhere beyond the rim.
  [[nodiscard]] Cell step(Cell cell, int side) const { return sites_[cell].next[side]; }
  /// The side of `cell` that its neighbour lies behind.
  [[nodiscard]] int side_to(Cell cell, Cell neighbour) const {
    const auto& next = sites_[cell].next;
    return static_cast<int>(std::ranges::find(next, neighbour) - next.begin());
  }
  [[nodiscard]] std::int64_t squared_distance(Cell a, Cell b) const {
    return sites_[a].spot.squared_distance_to(sites_[b].spot);
  }
  /// If there were no walls.
  [[nodiscard]] int steps_to_finish(Cell cell) const { return sites_[cell].steps_to_finish; }

private:
  struct Site {
    std::array<Cell, kMostSides> next{};
    Spot spot;
    int steps_to_finish = -1;
  };

  void count_steps();

  std::vector<Site> sites_;
  int cells_ = 0;
  int sides_ = 0;
  Cell start_;
  Cell finish_;
};

} // namespace mazespool::maze
