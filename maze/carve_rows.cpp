#include "maze/carve.hpp"
#include "maze/disjoint_sets.hpp"

#include <numeric>

namespace mazespool::maze {

void carve_eller(const SquareGrid& grid, Cells& cells, Random& random) {
  const auto [width, height] = grid.size();
  DisjointSets joined(width);
  std::vector<int> columns(width);
  std::iota(columns.begin(), columns.end(), 0);
  for (int y = 0;; ++y) {
    const bool last = y == height - 1;
    for (int x = 1; x < width; ++x) {
      if ((last || random.chance(50)) && joined.join(x - 1, x)) {
        cells.carve(grid, grid.cell_at({x, y}), SquareGrid::kLeftSide);
      }
    }
    if (last) {
      return;
    }
    // Each set goes down at least once, or it would be cut off.
    DisjointSets below(width);
    std::vector<int> first_down(width, -1);
    random.shuffle(columns);
    for (const int x : columns) {
      int& first = first_down[joined.root(x)];
      if (first < 0 || random.chance(25)) {
        if (first < 0) {
          first = x;
        }
        below.join(first, x);
        cells.carve(grid, grid.cell_at({x, y}), SquareGrid::kBottom);
      }
    }
    joined = std::move(below);
  }
}

void carve_sidewinder(const SquareGrid& grid, Cells& cells, Random& random) {
  const auto [width, height] = grid.size();
  for (int y = 0; y < height; ++y) {
    int run_start = 0;
    for (int x = 0; x < width; ++x) {
      if (x + 1 < width && (y == 0 || random.chance(50))) {
        cells.carve(grid, grid.cell_at({x, y}), SquareGrid::kRightSide);
      } else if (y > 0) {
        cells.carve(grid, grid.cell_at({random.between(run_start, x), y}), SquareGrid::kTop);
        run_start = x + 1;
      }
    }
  }
}

void carve_binary_tree(const SquareGrid& grid, Cells& cells, Random& random) {
  // Towards the entrance: up or right would always make the route follow the border.
  constexpr Sides kUpOrLeft = 1U << SquareGrid::kTop | 1U << SquareGrid::kLeftSide;
  const auto inside = [&](Cell cell) { return cells.inside(cell); };
  grid.for_each_cell([&](Cell cell) {
    if (const Sides ways = sides_where(grid, cell, inside) & kUpOrLeft) {
      cells.carve(grid, cell, pick_side(ways, random));
    }
  });
}

void carve_division(const SquareGrid& grid, Cells& cells, Random& random) {
  struct Room {
    Tile first;
    Tile last;
  };
  // All walls stand already, so to divide a room is to open the one door in the dividing wall.
  std::vector<Room> rooms{{{0, 0}, {grid.size().width - 1, grid.size().height - 1}}};
  while (!rooms.empty()) {
    const auto [first, last] = rooms.back();
    rooms.pop_back();
    if (first == last) {
      continue;
    }
    const Tile span = last - first;
    const bool upright = span.x == span.y ? random.chance(50) : span.x > span.y;
    const Tile across = upright ? kRight : kDown;
    const int x = random.between(first.x, last.x - across.x);
    const int y = random.between(first.y, last.y - across.y);
    cells.carve(grid, grid.cell_at({x, y}), upright ? SquareGrid::kRightSide : SquareGrid::kBottom);
    rooms.push_back({upright ? Tile{x + 1, first.y} : Tile{first.x, y + 1}, last});
    rooms.push_back({first, upright ? Tile{x, last.y} : Tile{last.x, y}});
  }
}

} // namespace mazespool::maze
