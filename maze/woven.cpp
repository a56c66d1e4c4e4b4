#include "maze/woven.hpp"

namespace mazespool::maze {
namespace {

Point heading_of(int side) {
  return {1.0 * kHeadings[side].x, 1.0 * kHeadings[side].y};
}

/// Whether a corridor leaves the cell on that side, at its own level or beneath it.
bool passes(const SquareGrid& grid, const Cells& cells, Cell cell, int side) {
  return cells.is_open(cell, side) || cells.is_open(grid.step(cell, side), side ^ 2);
}

/// The edge on the `flank` side of the row or column that begins at `first` and runs `ahead`.
void add_edge(const SquareGrid& grid, const Cells& cells, Tile first, int ahead, int flank,
              Lines& lines) {
  const int count = ahead == SquareGrid::kRightSide ? grid.size().width : grid.size().height;
  const Point start = grid.centre(grid.cell_at(first)) + heading_of(flank) * kHalfCorridor;
  const auto add = [&](double from, double to) {
    lines.add(Segment{start + heading_of(ahead) * from, start + heading_of(ahead) * to});
  };
  Cell cell = grid.cell_at(first);
  for (int nth = 0; nth < count; ++nth, cell = grid.step(cell, ahead)) {
    if (!cells.inside(cell)) {
      continue;
    }
    const bool is_door_behind =
        cells.is_open(cell, ahead ^ 2) && !cells.inside(grid.step(cell, ahead ^ 2));
    if (is_door_behind) {
      add(nth - 0.5, nth - kHalfCorridor);
    }
    if (!cells.is_open(cell, flank)) {
      add(nth - kHalfCorridor, nth + kHalfCorridor);
    }
    if (passes(grid, cells, cell, ahead)) {
      const bool goes_on = cells.inside(grid.step(cell, ahead));
      add(nth + kHalfCorridor, goes_on ? nth + 1 - kHalfCorridor : nth + 0.5);
    }
  }
}

/// A level band across the maze. Its stretches come from the left, and are joined where they touch.
class Band {
public:
  Band(double top, double bottom, Lines& rectangles)
      : top_(top), bottom_(bottom), rectangles_(rectangles) {}

  void add(double left, double right) {
    if (left != right_) {
      flush();
      left_ = left;
    }
    right_ = right;
  }

  void flush() {
    if (left_ < right_) {
      rectangles_.add_path(std::array<Point, 5>{
          {{left_, top_}, {right_, top_}, {right_, bottom_}, {left_, bottom_}, {left_, top_}}});
    }
  }

private:
  double top_;
  double bottom_;
  Lines& rectangles_;
  double left_ = 0;
  double right_ = 0;
};

} // namespace

Lines woven_walls(const Maze& maze) {
  const auto& grid = std::get<SquareGrid>(maze.grid);
  Lines lines;
  lines.segments.reserve(std::size_t{5} * maze.cells.slots());
  for (int y = 0; y < grid.size().height; ++y) {
    for (const int flank : {SquareGrid::kTop, SquareGrid::kBottom}) {
      add_edge(grid, maze.cells, {0, y}, SquareGrid::kRightSide, flank, lines);
    }
  }
  for (int x = 0; x < grid.size().width; ++x) {
    for (const int flank : {SquareGrid::kLeftSide, SquareGrid::kRightSide}) {
      add_edge(grid, maze.cells, {x, 0}, SquareGrid::kBottom, flank, lines);
    }
  }
  return lines;
}

Lines woven_gaps(const Maze& maze) {
  constexpr double kNear = 0.5 - kHalfCorridor;
  constexpr double kFar = 0.5 + kHalfCorridor;
  const auto& grid = std::get<SquareGrid>(maze.grid);
  Lines rectangles;
  for (int y = 0; y < grid.size().height; ++y) {
    Band above(y, y + kNear, rectangles);
    Band beside(y + kNear, y + kFar, rectangles);
    Band below(y + kFar, y + 1, rectangles);
    for (int x = 0; x < grid.size().width; ++x) {
      const Cell cell = grid.cell_at({x, y});
      if (!maze.cells.inside(cell)) {
        continue;
      }
      const auto add_unless_passed = [&](Band& band, int side, double left, double right) {
        if (!passes(grid, maze.cells, cell, side)) {
          band.add(x + left, x + right);
        }
      };
      for (const auto& [band, side] :
           {std::pair{&above, SquareGrid::kTop}, {&below, SquareGrid::kBottom}}) {
        band->add(x, x + kNear);
        add_unless_passed(*band, side, kNear, kFar);
        band->add(x + kFar, x + 1);
      }
      add_unless_passed(beside, SquareGrid::kLeftSide, 0, kNear);
      add_unless_passed(beside, SquareGrid::kRightSide, kFar, 1);
    }
    above.flush();
    beside.flush();
    below.flush();
  }
  return rectangles;
}

Lines woven_spines(const Maze& maze) {
  const auto& grid = std::get<SquareGrid>(maze.grid);
  Lines spines;
  for (const Cell cell : maze.cells.list()) {
    for (int side = 0; side < SquareGrid::kSides; ++side) {
      const Cell next = grid.step(cell, side);
      if (!passes(grid, maze.cells, cell, side) && (next > cell || !maze.cells.inside(next))) {
        grid.add_wall(cell, side, spines);
      }
    }
  }
  return spines;
}

} // namespace mazespool::maze
