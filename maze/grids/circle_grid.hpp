#pragma once

#include "maze/grids/grid.hpp"
#include "maze/recipe.hpp"

#include <vector>

namespace mazespool::maze {

/// Rings around one middle cell; a ring doubles its cells when they grow two wide.
class CircleGrid {
public:
  static constexpr int kSides = 6;

  explicit CircleGrid(Size size);

  static Point extent(Size size) { return {1.0 * size.width, 1.0 * size.width}; }

  [[nodiscard]] Cell slots() const { return static_cast<Cell>(ring_of_.size()); }

  template <class Visit>
  void for_each_cell(Visit visit) const {
    for (Cell cell = kMiddle; cell < slots(); ++cell) {
      visit(cell);
    }
  }

  [[nodiscard]] int sides(Cell cell) const;
  [[nodiscard]] Cell step(Cell cell, int side) const;
  [[nodiscard]] int back(Cell cell, int side) const;
  [[nodiscard]] Point centre(Cell cell) const;
  [[nodiscard]] Point wall_middle(Cell cell, int side) const;
  void add_wall(Cell cell, int side, Lines& lines) const;
  /// A mask lies on the largest square inside the circle.
  [[nodiscard]] Cell cell_under(Point fraction) const;

private:
  static constexpr Cell kBeyond = 0;
  static constexpr Cell kMiddle = 1;
  /// All sides of the middle cell lead outward instead.
  enum Side { kInward, kClockwise, kAnticlockwise, kOutward };

  struct Ring {
    Cell first;
    Cell count;
    /// How many cells of the next ring lie on each of this one.
    Cell fan;
    double inner_radius;
  };

  [[nodiscard]] const Ring& ring(Cell cell) const { return rings_[ring_of_[cell]]; }
  /// The part of the circle of this radius that `cell` spans.
  [[nodiscard]] Arc span(Cell cell, double radius) const;
  [[nodiscard]] Arc curved_wall(Cell cell, int side) const;
  [[nodiscard]] Segment straight_wall(Cell cell, int side) const;
  static bool is_straight(Cell cell, int side);

  double radius_;
  double first_angle_ = 0;
  std::vector<Ring> rings_;
  std::vector<std::uint16_t> ring_of_;
};

} // namespace mazespool::maze
