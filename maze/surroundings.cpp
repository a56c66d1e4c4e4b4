#include "maze/surroundings.hpp"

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
std::int64_t junction_at(Point point) {
  // No lattice or ring has a corner just where this rounds the other way.
  constexpr double kGrain = 0.00137;
  return std::llround(point.x / kGrain) * (std::int64_t{1} << 32) + std::llround(point.y / kGrain);
}

/// Wall n has the ends 2n and 2n + 1. An even number of ends meets at each junction, so each has a
/// partner there.
std::vector<std::size_t> partners_of_ends(const std::vector<Segment>& walls) {
  std::vector<std::pair<std::int64_t, std::size_t>> ends;
  ends.reserve(2 * walls.size());
  for (const auto& [from, to] : walls) {
    ends.emplace_back(junction_at(from), ends.size());
    ends.emplace_back(junction_at(to), ends.size());
  }
  std::ranges::sort(ends);
  std::vector<std::size_t> partner(ends.size());
  for (std::size_t i = 0; i < ends.size(); ++i) {
    partner[ends[i].second] = ends[i ^ 1].second;
  }
  return partner;
}

} // namespace

Lines loops_around(const Maze& maze, const std::vector<Cell>& cells) {
  const std::vector<Segment> walls = walls_around(maze, cells);
  const std::vector<std::size_t> partner = partners_of_ends(walls);
  std::vector<bool> used(walls.size());
  Lines loops;
  for (std::size_t first = 0; first < walls.size(); ++first) {
    Point at = walls[first].from;
    for (std::size_t end = 2 * first; !used[end / 2]; end = partner[end ^ 1]) {
      used[end / 2] = true;
      const Point to = end % 2 == 0 ? walls[end / 2].to : walls[end / 2].from;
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
