#pragma once

#include "maze/grids/grid.hpp"
#include "maze/recipe.hpp"

#include <array>
#include <bit>

namespace mazespool::maze {

/// What grids of rows and columns share. A ring of spare slots surrounds the cells.
/// `Shaped` supplies `corner(cell, i)`; side i runs from corner i to the next.
template <class Shaped, int SideCount>
class Lattice {
public:
  static constexpr int kSides = SideCount;

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] Cell slots() const { return stride_ * (size_.height + 2); }
  [[nodiscard]] int sides(Cell /*cell*/) const { return kSides; }
  [[nodiscard]] Cell cell_at(Tile place) const { return (place.y + 1) * stride_ + place.x + 1; }
  [[nodiscard]] Tile place(Cell cell) const {
    return {static_cast<int>(cell % stride_) - 1, static_cast<int>(cell / stride_) - 1};
  }
  [[nodiscard]] Cell cell_under(Point fraction) const {
    return cell_at(
        {static_cast<int>(fraction.x * size_.width), static_cast<int>(fraction.y * size_.height)});
  }

  template <class Visit>
  void for_each_cell(Visit visit) const {
    for (int y = 0; y < size_.height; ++y) {
      const Cell end = cell_at({size_.width, y});
      for (Cell cell = cell_at({0, y}); cell < end; ++cell) {
        visit(cell);
      }
    }
  }

  /// Those of the first and last rows and columns, in the same order.
  template <class Visit>
  void for_each_outer_cell(Visit visit) const {
    for (int y = 0; y < size_.height; ++y) {
      const bool whole_row = y == 0 || y == size_.height - 1;
      for (int x = 0; x < size_.width; x += whole_row ? 1 : std::max(size_.width - 1, 1)) {
        visit(cell_at({x, y}));
      }
    }
  }

  [[nodiscard]] Point wall_middle(Cell cell, int side) const {
    const Segment segment = wall(cell, side);
    return (segment.from + segment.to) * 0.5;
  }
  void add_wall(Cell cell, int side, Lines& lines) const { lines.add(wall(cell, side)); }

protected:
  [[nodiscard]] int stride() const { return static_cast<int>(stride_); }

private:
  friend Shaped;
  Lattice(Size size, int stride) : size_(size), stride_(stride) {}

  [[nodiscard]] Segment wall(Cell cell, int side) const {
    const auto& shaped = static_cast<const Shaped&>(*this);
    return {shaped.corner(cell, side), shaped.corner(cell, (side + 1) % kSides)};
  }

  Size size_;
  Cell stride_;
};

/// Its sides are in the order of kHeadings.
class SquareGrid : public Lattice<SquareGrid, 4> {
public:
  static constexpr int kTop = 0;
  static constexpr int kRightSide = 1;
  static constexpr int kBottom = 2;
  static constexpr int kLeftSide = 3;

  explicit SquareGrid(Size size)
      : Lattice(size, size.width + 2),
        steps_(std::bit_cast<std::uint64_t>(Steps{static_cast<std::int16_t>(-stride()), 1,
                                                  static_cast<std::int16_t>(stride()), -1})) {}

  static Point extent(Size size) { return {1.0 * size.width, 1.0 * size.height}; }

  [[nodiscard]] Cell step(Cell cell, int side) const {
    return cell + static_cast<std::int16_t>(steps_ >> 16 * side);
  }
  static int back(Cell /*cell*/, int side) { return side ^ 2; }
  [[nodiscard]] Point centre(Cell cell) const { return corner(cell, 0) + Point{0.5, 0.5}; }
  [[nodiscard]] Point corner(Cell cell, int i) const {
    constexpr std::array<Tile, 4> kCorners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    const Tile at = place(cell) + kCorners[i];
    return {1.0 * at.x, 1.0 * at.y};
  }

private:
  using Steps = std::array<std::int16_t, 4>;
  static_assert(std::endian::native == std::endian::little && 2 * kLongestSide < INT16_MAX - 3);

  /// In one word, which stays in a register.
  std::uint64_t steps_;
};

/// Flat-topped hexagons, every second column half a cell lower. Sides go clockwise from the top.
class HexGrid : public Lattice<HexGrid, 6> {
public:
  // With an even stride, a cell's number tells whether its column is a lower one.
  explicit HexGrid(Size size)
      : Lattice(size, (size.width + 3) & ~1),
        steps_{{{-stride(), 1, stride() + 1, stride(), stride() - 1, -1},
                {-stride(), 1 - stride(), 1, stride(), -1, -1 - stride()}}} {}

  static Point extent(Size size) {
    return {(3 * size.width + 1) * kUnit, size.height + (size.width > 1 ? 0.5 : 0)};
  }

  [[nodiscard]] Cell step(Cell cell, int side) const { return cell + steps_[cell & 1][side]; }
  static int back(Cell /*cell*/, int side) { return (side + 3) % 6; }
  [[nodiscard]] Point centre(Cell cell) const { return from_centre(cell, {}); }
  [[nodiscard]] Point corner(Cell cell, int i) const {
    constexpr std::array<Tile, 6> kCorners{{{-1, -1}, {1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}}};
    return from_centre(cell, kCorners[i]);
  }

private:
  /// Half a side. Counting in whole units makes neighbours agree exactly on their corners.
  static constexpr double kUnit = std::numbers::inv_sqrt3 / 2;

  [[nodiscard]] Point from_centre(Cell cell, Tile offset) const {
    const Tile at = place(cell);
    return {(3 * at.x + 2 + offset.x) * kUnit, (2 * at.y + 1 + at.x % 2 + offset.y) * 0.5};
  }

  std::array<std::array<int, 6>, 2> steps_;
};

/// Triangles that point down and up in turn. Side 0 is the base, 1 the right and 2 the left.
class TriangleGrid : public Lattice<TriangleGrid, 3> {
public:
  // With an odd stride, a cell's number tells which way it points.
  explicit TriangleGrid(Size size)
      : Lattice(size, (size.width + 2) | 1), steps_{{{-stride(), 1, -1}, {stride(), 1, -1}}} {}

  static Point extent(Size size) { return {(size.width + 1) * kUnit, 1.0 * size.height}; }

  [[nodiscard]] Cell step(Cell cell, int side) const { return cell + steps_[cell & 1][side]; }
  static int back(Cell /*cell*/, int side) { return (3 - side) % 3; }
  [[nodiscard]] Point centre(Cell cell) const {
    const Tile at = place(cell);
    return {(at.x + 1) * kUnit, at.y + (1 + (cell & 1)) / 3.0};
  }
  [[nodiscard]] Point corner(Cell cell, int i) const {
    constexpr std::array<int, 3> kAcross{0, 2, 1};
    const Tile at = place(cell);
    const bool points_up = (cell & 1) != 0;
    const bool is_tip = i == 2;
    return {(at.x + kAcross[i]) * kUnit, at.y + (points_up == is_tip ? 0.0 : 1.0)};
  }

private:
  /// Half a side.
  static constexpr double kUnit = std::numbers::inv_sqrt3;

  std::array<std::array<int, 3>, 2> steps_;
};

} // namespace mazespool::maze
