#include "maze/doors.hpp"

#include "maze/solve.hpp"

#include <tuple>

namespace mazespool::maze {
namespace {

/// A wall between the maze and the outside.
struct RimWall {
  Gap gap;
  /// In thousandths of a cell, so that ties are ties with every maths library.
  long x;
  long y;
  /// -1 if it faces straight up, 1 if straight down.
  double facing;
};

template <Grid G>
std::vector<RimWall> rim_of(const G& grid, const Cells& cells) {
  std::vector<RimWall> rim;
  const auto outside = [&](Cell cell) { return !cells.inside(cell); };
  grid.for_each_cell([&](Cell cell) {
    if (outside(cell)) {
      return;
    }
    const Sides real = (1U << grid.sides(cell)) - 1;
    for_each_side(sides_where(grid, cell, outside) & real, [&](int side) {
      const Point middle = grid.wall_middle(cell, side);
      const Point out = middle - grid.centre(cell);
      rim.push_back({{cell, side},
                     std::lround(middle.x * 1000),
                     std::lround(middle.y * 1000),
                     out.y / std::sqrt(out.x * out.x + out.y * out.y)});
    });
  });
  return rim;
}

/// `outermost`, and the other walls of the same edge that could take a door.
std::vector<Gap> edge_around(const RimWall& outermost, double direction,
                             const std::vector<RimWall>& rim, bool masked) {
  // Further in, a masked maze's rim may be that of a hole.
  constexpr long kHalfACell = 550;
  std::vector<Gap> edge{outermost.gap};
  for (const RimWall& wall : rim) {
    if (wall.facing * direction > 0.85 &&
        (!masked || std::abs(wall.y - outermost.y) < kHalfACell)) {
      edge.push_back(wall.gap);
    }
  }
  return edge;
}

/// In a tree, the exit farthest from any cell is one of the two exits farthest from each other.
void choose_farthest(Maze& maze, const std::vector<Gap>& entrances, const std::vector<Gap>& exits) {
  const auto farthest = [](const Flood& from, const std::vector<Gap>& gaps) {
    return std::ranges::max(gaps, {}, [&](Gap gap) { return from.distance[gap.cell]; });
  };
  Gap exit = farthest(flood(maze, exits.front().cell), exits);
  int longest = -1;
  for (int end = 0; end < 2; ++end) {
    const Flood from_exit = flood(maze, exit.cell);
    const Gap entrance = farthest(from_exit, entrances);
    if (from_exit.distance[entrance.cell] > longest) {
      longest = from_exit.distance[entrance.cell];
      maze.start = entrance;
      maze.finish = exit;
    }
    exit = farthest(from_exit, exits);
  }
}

} // namespace

void open_doors(Maze& maze, const Recipe& recipe) {
  const std::vector<RimWall> rim =
      std::visit([&](const auto& grid) { return rim_of(grid, maze.cells); }, maze.grid);
  const auto [top_left, bottom_right] =
      std::ranges::minmax(rim, {}, [](const RimWall& wall) { return std::tuple(wall.y, wall.x); });
  maze.start = top_left.gap;
  maze.finish = bottom_right.gap;
  if (recipe.ends == Ends::longest) {
    choose_farthest(maze, edge_around(top_left, -1, rim, recipe.masked()),
                    edge_around(bottom_right, 1, rim, recipe.masked()));
  }
  maze.cells.open(maze.start.cell, maze.start.side);
  maze.cells.open(maze.finish.cell, maze.finish.side);
}

} // namespace mazespool::maze
