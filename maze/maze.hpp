#pragma once

#include "maze/cells.hpp"
#include "maze/grids/circle_grid.hpp"
#include "maze/grids/lattices.hpp"

#include <variant>

namespace mazespool::maze {

using AnyGrid = std::variant<SquareGrid, HexGrid, TriangleGrid, CircleGrid>;

/// A maze as a graph. A passage that is open from one side only is a tunnel: it goes on under the
/// next cell.
struct Maze {
  AnyGrid grid;
  Cells cells;
  Gap start;
  Gap finish;
};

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
