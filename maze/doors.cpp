#include "maze/doors.hpp"

#include "maze/difficulty.hpp"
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

/// A wall that faces up or down by more than this can take a door.
constexpr double kSquarely = 0.85;

/// `whole` says that no cell of the grid is left out.
template <Grid G>
std::vector<RimWall> rim_of(const G& grid, const Cells& cells, bool whole) {
  std::vector<RimWall> rim;
  const auto outside = [&](Cell cell) { return !cells.inside(cell); };
  const auto add_walls = [&](Cell cell) {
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
  };
  if constexpr (requires { grid.for_each_outer_cell(add_walls); }) {
    if (whole) {
      grid.for_each_outer_cell(add_walls);
      return rim;
    }
  }
  grid.for_each_cell(add_walls);
  return rim;
}

/// `outermost`, and the other walls of the same edge that could take a door.
std::vector<Gap> edge_around(const RimWall& outermost, double direction,
                             const std::vector<RimWall>& rim, bool masked) {
  // Further in, a masked maze's rim may be that of a hole.
  constexpr long kHalfACell = 550;
  std::vector<Gap> edge{outermost.gap};
  for (const RimWall& wall : rim) {
    if (wall.facing * direction > kSquarely &&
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

/// The dot of an i stands higher than the capital before it, but a word is entered at its first
/// letter and left at its last. `direction` is -1 for up and left, and 1 for down and right.
RimWall in_outer_letter(const RimWall& outermost, int direction, std::vector<RimWall> rim) {
  constexpr long kNearTheEdge = 2'200;
  constexpr long kLetterWidth = 8'000;
  std::erase_if(rim, [&](const RimWall& wall) {
    return wall.facing * direction <= kSquarely || std::abs(wall.y - outermost.y) > kNearTheEdge;
  });
  rim.push_back(outermost);
  const long end = std::ranges::max(rim, {}, [&](RimWall wall) { return wall.x * direction; }).x;
  return std::ranges::max(rim, {}, [&](const RimWall& wall) {
    return std::tuple(std::abs(wall.x - end) < kLetterWidth, wall.y * direction,
                      wall.x * direction);
  });
}

bool leads_into(const Maze& maze, Gap gap, const Clearing& clearing) {
  const Cell beyond =
      std::visit([gap](const auto& grid) { return grid.step(gap.cell, gap.side); }, maze.grid);
  return std::ranges::count(clearing.cells, beyond) > 0;
}

/// The walls of the top edge and of the bottom edge that could take a door. The first of each is
/// the one in its corner.
std::pair<std::vector<Gap>, std::vector<Gap>> edges_of(const Maze& maze, const Recipe& recipe) {
  const bool whole = !recipe.masked() && maze.clearings.empty();
  std::vector<RimWall> rim =
      std::visit([&](const auto& grid) { return rim_of(grid, maze.cells, whole); }, maze.grid);
  for (const Clearing& clearing : maze.clearings) {
    std::erase_if(rim, [&](const RimWall& wall) { return leads_into(maze, wall.gap, clearing); });
  }
  auto [top_left, bottom_right] =
      std::ranges::minmax(rim, {}, [](const RimWall& wall) { return std::tuple(wall.y, wall.x); });
  if (recipe.stencil && recipe.features) {
    top_left = in_outer_letter(top_left, -1, rim);
    bottom_right = in_outer_letter(bottom_right, 1, rim);
  }
  return {edge_around(top_left, -1, rim, recipe.masked()),
          edge_around(bottom_right, 1, rim, recipe.masked())};
}

/// The clearing's wall that is farthest from the start, so that the route has to go round.
Gap door_to(const Maze& maze, const Clearing& clearing) {
  const Spot start = Spot::at(centre_of(maze, maze.start.cell));
  std::vector<Gap> walls;
  const auto gather = [&](const auto& grid) {
    for (const Cell cell : clearing.cells) {
      for_each_side(
          sides_where(grid, cell, [&](Cell next) { return maze.cells.inside(next); }),
          [&](int side) { walls.push_back({grid.step(cell, side), grid.back(cell, side)}); });
    }
  };
  std::visit(gather, maze.grid);
  return std::ranges::max(walls, {}, [&](Gap wall) {
    return Spot::at(centre_of(maze, wall.cell)).squared_distance_to(start);
  });
}

} // namespace

void place_doors(Maze& maze, const Recipe& recipe) {
  const auto [entrances, exits] = edges_of(maze, recipe);
  maze.start = entrances.front();
  maze.finish = exits.front();
  if (recipe.ends == Ends::any) {
    // Not the carver's own draws, which would then follow the doors.
    Random random(Random(recipe.seed).next());
    maze.start = entrances[random.below(entrances.size())];
    maze.finish = exits[random.below(exits.size())];
  }
  if (const Clearing* clearing = maze.goal_clearing()) {
    maze.finish = door_to(maze, *clearing);
  }
}

void move_doors_apart(Maze& maze, const Recipe& recipe) {
  const auto [entrances, exits] = edges_of(maze, recipe);
  choose_farthest(maze, entrances, exits);
}

} // namespace mazespool::maze
