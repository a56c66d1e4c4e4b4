#pragma once

#include "maze/cells.hpp"
#include "maze/grids/circle_grid.hpp"
#include "maze/grids/lattices.hpp"

#include <variant>

namespace mazespool::maze {

using AnyGrid = std::variant<SquareGrid, HexGrid, TriangleGrid, CircleGrid>;

/// Cells in the midst of a maze that are left out of it, to make room for a picture.
struct Clearing {
  enum class Use { goal, eye, nose, window, door };

  Use use = Use::goal;
  std::vector<Cell> cells;
};

/// A maze as a graph. A passage that is open from one side only is a tunnel: it goes on under the
/// next cell.
struct Maze {
  AnyGrid grid;
  Cells cells;
  Gap start;
  /// It leads into the goal's clearing, if there is one.
  Gap finish;
  std::vector<Clearing> clearings;

  /// Null for a maze with an exit.
  [[nodiscard]] const Clearing* goal_clearing() const {
    const auto found = std::ranges::find(clearings, Clearing::Use::goal, &Clearing::use);
    return found == clearings.end() ? nullptr : &*found;
  }
};

inline Point centre_of(const Maze& maze, Cell cell) {
  return std::visit([cell](const auto& grid) { return grid.centre(cell); }, maze.grid);
}

/// Calls `visit` with each cell that is one passage away.
template <Grid G, class Visit>
void for_each_linked(const G& grid, const Cells& cells, Cell cell, Visit visit) {
  for_each_side(cells.open_sides(cell), [&](int side) {
    const Cell next = grid.step(cell, side);
    if (cells.inside(next)) {
      visit(cells.is_open(next, grid.back(cell, side)) ? next : grid.step(next, side));
    }
  });
}

} // namespace mazespool::maze
