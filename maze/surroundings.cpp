#include "maze/surroundings.hpp"

#include <map>

namespace mazespool::maze {
namespace {

/// The walls around `cells`, with each arc as a few segments.
std::vector<Segment> walls_around(const Maze& maze, const std::vector<Cell>& cells) {
  constexpr int kPieces = 6;
  Cells among(maze.cells.slots());
  std::ranges::for_each(cells, [&](Cell cell) { among.include(cell); });
  Lines walls;
  const auto gather = [&](const auto& grid) {
    for (const Cell cell : cells) {
      for (int side = 0; side < grid.sides(cell); ++side) {
        if (!among.inside(grid.step(cell, side))) {
          grid.add_wall(cell, side, walls);
        }
      }
    }
  };
  std::visit(gather, maze.grid);
  for (const Arc& arc : walls.arcs) {
    const double step = (arc.end - arc.start) / kPieces;
    for (int piece = 0; piece < kPieces; ++piece) {
      const double angle = arc.start + piece * step;
      walls.add(Segment{arc.at(angle), arc.at(angle + step)});
    }
  }
  return walls.segments;
}

/// Equal for the ends of walls that meet, although they were worked out in different ways.
std::pair<long, long> junction_at(Point point) {
  // No lattice or ring has a corner just where this rounds the other way.
  constexpr double kGrain = 0.00137;
  return {std::lround(point.x / kGrain), std::lround(point.y / kGrain)};
}

} // namespace

Lines loops_around(const Maze& maze, const std::vector<Cell>& cells) {
  const std::vector<Segment> walls = walls_around(maze, cells);
  std::multimap<std::pair<long, long>, std::size_t> walls_at;
  for (std::size_t i = 0; i < walls.size(); ++i) {
    walls_at.emplace(junction_at(walls[i].from), i);
    walls_at.emplace(junction_at(walls[i].to), i);
  }
  std::vector<bool> used(walls.size());
  const auto unused_wall_at = [&](Point point) -> const Segment* {
    for (auto [entry, end] = walls_at.equal_range(junction_at(point)); entry != end; ++entry) {
      if (!used[entry->second]) {
        used[entry->second] = true;
        return &walls[entry->second];
      }
    }
    return nullptr;
  };
  // An even number of walls meets at each junction, so a walk can stop only where it began.
  Lines loops;
  for (const Segment& first : walls) {
    for (Point at = first.from; const Segment* wall = unused_wall_at(at);) {
      const Point to = junction_at(wall->from) == junction_at(at) ? wall->to : wall->from;
      loops.add(Segment{at, to});
      at = to;
    }
  }
  return loops;
}

Box room_in(const Maze& maze, const Clearing& clearing, double aspect) {
  const Lines walls{walls_around(maze, clearing.cells)};
  const Point middle = (walls.bounds().least + walls.bounds().most) * 0.5;
  double half_width = walls.bounds().size().x / 2;
  for (const auto& [from, to] : walls.segments) {
    for (const double along : {0.0, 0.25, 0.5, 0.75, 1.0}) {
      const Point offset = from + (to - from) * along - middle;
      half_width = std::min(half_width, std::max(std::abs(offset.x), std::abs(offset.y) / aspect));
    }
  }
  const Point half{half_width, half_width * aspect};
  return {middle - half, middle + half};
}

} // namespace mazespool::maze
