#include "maze/figure.hpp"

#include "maze/kinds.hpp"
#include "maze/woven.hpp"

namespace mazespool::maze {
namespace {

constexpr double kTile = 0.5;

Point point_at(Tile tile) {
  return Point{1.0 * tile.x, 1.0 * tile.y} * kTile;
}

/// Runs along `heading`, one after another, so that whoever draws them can merge them.
void add_centre_lines(const TileMap& tiles, int heading, bool hollow, Lines& lines) {
  const Tile along = kHeadings[heading];
  const Tile across{along.y, along.x};
  const unsigned straight = 1U << heading | 1U << (heading ^ 2);
  for (Tile first; tiles.contains(first); first = first + across) {
    Tile from = first;
    for (Tile at = first; tiles.contains(at); at = at + along) {
      if (!tiles.wall(at)) {
        continue;
      }
      const unsigned links = wall_links(tiles, at, hollow);
      const bool continues = (links >> (heading ^ 2) & 1) != 0;
      if (continues && links == straight && at - from == along) {
        continue;
      }
      const bool lone_post = links == 0 && !hollow && along == kRight;
      if (continues || lone_post) {
        lines.add(Segment{point_at(lone_post ? at : from), point_at(at)});
      }
      from = at;
    }
  }
}

/// The edges between wall and open that run `along`. None is longer than a cell, so that a plotter
/// which cannot feed far back can draw the maze in bands.
void add_outline(const TileMap& tiles, Tile along, Lines& lines) {
  const Tile across{along.y, along.x};
  const auto is_corner = [&](Tile at) { return at.x <= tiles.width() && at.y <= tiles.height(); };
  for (Tile first; is_corner(first); first = first + across) {
    Tile from = first;
    int side = 0;
    for (Tile at = first; is_corner(at); at = at + along) {
      const int next = static_cast<int>(tiles.wall(at)) - static_cast<int>(tiles.wall(at - across));
      if (next == side && at != from + along * 2) {
        continue;
      }
      if (side != 0) {
        lines.add(Segment{point_at(from), point_at(at)});
      }
      from = at;
      side = next;
    }
  }
}

Figure tile_figure(const Puzzle& puzzle, Walls walls, bool with_route) {
  const TileMap tiles = tiles_of(puzzle);
  Figure figure;
  if (walls == Walls::outline) {
    add_outline(tiles, kRight, figure.walls);
    add_outline(tiles, kDown, figure.walls);
  } else {
    const bool hollow = traits_of(puzzle.recipe.kind).hollow_walls;
    add_centre_lines(tiles, SquareGrid::kRightSide, hollow, figure.walls);
    add_centre_lines(tiles, SquareGrid::kBottom, hollow, figure.walls);
  }
  if (with_route) {
    std::vector<Point> path;
    for (const Tile tile : route_tiles(puzzle)) {
      path.push_back(tile_centre(tile, walls));
    }
    figure.route.add_path(path);
  }
  figure.grid_origin = tile_centre({}, walls);
  figure.start = {tile_centre(tiles.start, walls), starts_at_top(puzzle)};
  figure.finish = {tile_centre(tiles.finish, walls), finishes_at_bottom(puzzle)};
  return figure;
}

template <Grid G>
void add_thin_walls(const G& grid, const Cells& cells, Lines& lines) {
  for (const Cell cell : cells.list()) {
    for (int side = 0; side < grid.sides(cell); ++side) {
      const Cell next = grid.step(cell, side);
      if (!cells.is_open(cell, side) && (next < cell || !cells.inside(next))) {
        grid.add_wall(cell, side, lines);
      }
    }
  }
}

template <Grid G>
Figure cell_figure(const G& grid, const Puzzle& puzzle, bool with_route) {
  const Maze& maze = puzzle.maze;
  const bool woven = puzzle.recipe.weave != 0;
  Figure figure{
      .start = {grid.wall_middle(maze.start.cell, maze.start.side)},
      .finish = {grid.wall_middle(maze.finish.cell, maze.finish.side), finishes_at_bottom(puzzle)}};
  if (woven) {
    figure.walls = woven_walls(maze);
  } else {
    add_thin_walls(grid, maze.cells, figure.walls);
  }
  if (!with_route) {
    return figure;
  }
  Point from = figure.start.at;
  for (const Cell cell : answer_route(puzzle)) {
    const Point to = grid.centre(cell);
    const Point step = to - from;
    if (woven && std::abs(step.x + step.y) > 1.5) {
      const Point to_bridge = step * ((1 - kHalfCorridor) / 2);
      figure.route.add(Segment{from, from + to_bridge});
      from = to - to_bridge;
    }
    figure.route.add(Segment{from, to});
    from = to;
  }
  figure.route.add(Segment{from, figure.finish.at});
  return figure;
}

/// A mask may leave a margin, and a door may take the outermost wall away.
Figure cropped(Figure figure, const Puzzle& puzzle) {
  Box box = figure.walls.bounds();
  if (puzzle.recipe.weave != 0) {
    // The gap around the outermost corridors belongs to the picture.
    box = {{std::floor(box.least.x), std::floor(box.least.y)},
           {std::ceil(box.most.x), std::ceil(box.most.y)}};
  }
  box.include(figure.start.at);
  box.include(figure.finish.at);
  const Point shift = box.least * -1;
  figure.size = box.size();
  figure.start.at = figure.start.at + shift;
  figure.finish.at = figure.finish.at + shift;
  figure.walls.place(1, shift);
  figure.route.place(1, shift);
  figure.grid_origin = figure.grid_origin + shift;
  return figure;
}

} // namespace

Figure figure_of(const Puzzle& puzzle, Walls walls, bool with_route) {
  if (puzzle.recipe.has_tiles()) {
    return cropped(tile_figure(puzzle, walls, with_route), puzzle);
  }
  const auto of_cells = [&](const auto& grid) { return cell_figure(grid, puzzle, with_route); };
  return cropped(std::visit(of_cells, puzzle.maze.grid), puzzle);
}

Point tile_centre(Tile tile, Walls walls) {
  const double inset = walls == Walls::outline ? kTile / 2 : 0;
  return point_at(tile) + Point{inset, inset};
}

} // namespace mazespool::maze
