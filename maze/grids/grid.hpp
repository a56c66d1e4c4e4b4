#pragma once

#include "base/geometry.hpp"

#include <concepts>
#include <cstdint>

namespace mazespool::maze {

using Cell = std::uint32_t;

/// A set of a cell's sides, a bit for each.
using Sides = unsigned;

/// A way to cut the plane into cells. Cell numbers stay below `slots()`. A step off the grid lands
/// on a slot that is no cell, so that the algorithms need no test for the edge. Lengths are in
/// cells: 1 from a wall to the wall across.
template <class G>
concept Grid = requires(const G grid, Cell cell, int side, Point fraction) {
  { G::kSides } -> std::convertible_to<int>;
  { grid.slots() } -> std::same_as<Cell>;
  grid.for_each_cell([](Cell) {});
  { grid.sides(cell) } -> std::same_as<int>;
  { grid.step(cell, side) } -> std::same_as<Cell>;
  // The side by which the neighbour leads back.
  { grid.back(cell, side) } -> std::same_as<int>;
  { grid.centre(cell) } -> std::same_as<Point>;
  { grid.wall_middle(cell, side) } -> std::same_as<Point>;
  grid.add_wall(cell, side, std::declval<Lines&>());
  // The cell under a point of a mask, given as fractions of the mask's width and height.
  { grid.cell_under(fraction) } -> std::same_as<Cell>;
};

} // namespace mazespool::maze
