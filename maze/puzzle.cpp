#include "maze/puzzle.hpp"

#include "maze/carve.hpp"
#include "maze/clearings.hpp"
#include "maze/doors.hpp"
#include "maze/kinds.hpp"
#include "maze/mask.hpp"
#include "maze/rework.hpp"
#include "maze/solve.hpp"

namespace mazespool::maze {
namespace {

/// Calls `use` with a tag for the grid type of that shape.
template <class Use>
auto with_grid_type(Shape shape, Use use) {
  switch (shape) {
  case Shape::hex:
    return use(std::type_identity<HexGrid>{});
  case Shape::triangle:
    return use(std::type_identity<TriangleGrid>{});
  case Shape::circle:
    return use(std::type_identity<CircleGrid>{});
  case Shape::square:
    return use(std::type_identity<SquareGrid>{});
  }
  no_such_case();
}

Maze carved_maze(const Recipe& recipe, std::vector<Gap>* log) {
  AnyGrid grid = with_grid_type(
      recipe.shape, [&]<class G>(std::type_identity<G>) { return AnyGrid(G(recipe.size)); });
  Cells cells = cut_out(grid, recipe);
  Maze maze{std::move(grid), std::move(cells)};
  if (recipe.features) {
    clear_features(maze, recipe);
  }
  if (recipe.ends == Ends::centre) {
    add_goal_clearing(maze);
  }
  place_doors(maze, recipe);
  Random random(recipe.seed);
  maze.cells.keep_log(log);
  carve(maze, recipe, random);
  // A designed maze has dug its own tunnels.
  if (recipe.weave != 0 && recipe.algorithm != Algorithm::designed) {
    weave(maze, recipe.weave, random);
  }
  if (recipe.ends == Ends::longest) {
    move_doors_apart(maze, recipe);
  }
  maze.cells.open(maze.start.cell, maze.start.side);
  maze.cells.open(maze.finish.cell, maze.finish.side);
  if (recipe.braid != 0) {
    braid(maze, recipe.braid, random);
  }
  maze.cells.keep_log(nullptr);
  return maze;
}

Maze maze_of_tiles(const TileMap& tiles) {
  const SquareGrid grid({tiles.width(), tiles.height()});
  Maze maze{grid, Cells(grid.slots()), {grid.cell_at(tiles.start)}, {grid.cell_at(tiles.finish)}};
  grid.for_each_cell([&](Cell cell) {
    if (tiles.open(grid.place(cell))) {
      maze.cells.include(cell);
      const auto inside = [&](Cell next) { return maze.cells.inside(next); };
      for_each_side(sides_where(grid, cell, inside),
                    [&](int side) { maze.cells.carve(grid, cell, side); });
    }
  });
  return maze;
}

std::optional<TileMap> source_tiles_for(const Recipe& recipe) {
  if (const auto make_tiles = traits_of(recipe.kind).make_tiles) {
    return make_tiles(recipe);
  }
  return recipe.imported;
}

Tile tile_of(const SquareGrid& grid, Cell cell) {
  return grid.place(cell) * 2 + Tile{1, 1};
}

Tile tile_of(const SquareGrid& grid, Gap gap) {
  return tile_of(grid, gap.cell) + kHeadings[gap.side];
}

/// Each slot, with a row and a column to spare, gives the tiles above it and to its left. Bits
/// instead of branches, since a maze is just what a processor cannot predict.
void fill_tile_row(const SquareGrid& grid, const Cells& cells, int y, std::span<std::uint8_t> row) {
  using State = Cells::State;
  const std::size_t width = row.size() / 2;
  const Cell first = grid.cell_at({-1, y / 2});
  const std::span<const State> here = cells.states(first, width + 2);
  const std::span<const State> above = cells.states(grid.step(first, SquareGrid::kTop), width + 2);
  const auto wall = [](State before, State after, int side) {
    return (before.inside() | after.inside()) &
           ~(after.open_sides() >> side | before.open_sides() >> (side ^ 2));
  };
  const auto post = [&](std::size_t x) {
    return here[x].inside() | here[x + 1].inside() | above[x].inside() | above[x + 1].inside();
  };
  if (y % 2 == 0) {
    for (std::size_t x = 0; x < width; ++x) {
      row[2 * x] = post(x);
      row[2 * x + 1] = wall(above[x + 1], here[x + 1], SquareGrid::kTop);
    }
    row.back() = post(width);
  } else {
    for (std::size_t x = 0; x < width; ++x) {
      row[2 * x] = wall(here[x], here[x + 1], SquareGrid::kLeftSide);
      row[2 * x + 1] = 0;
    }
    row.back() = wall(here[width], here[width + 1], SquareGrid::kLeftSide);
  }
}

} // namespace

Puzzle build(const Recipe& recipe) {
  std::optional<TileMap> tiles = source_tiles_for(recipe);
  return {recipe, tiles ? maze_of_tiles(*tiles) : carved_maze(recipe, nullptr), std::move(tiles)};
}

Point extent_of(const Recipe& recipe) {
  if (recipe.imported) {
    return Point{recipe.imported->width() - 1.0, recipe.imported->height() - 1.0} * 0.5;
  }
  // An even number of tiles across is half a cell more.
  const bool half_more = traits_of(recipe.kind).make_tiles != nullptr;
  const Point extent = with_grid_type(
      recipe.shape, [&]<class G>(std::type_identity<G>) { return G::extent(recipe.size); });
  return extent + Point{half_more ? 0.5 : 0, 0};
}

bool starts_at_top(const Puzzle& puzzle) {
  return !puzzle.source_tiles || puzzle.source_tiles->start.y == 0;
}

bool finishes_at_bottom(const Puzzle& puzzle) {
  if (puzzle.source_tiles) {
    return puzzle.source_tiles->finish.y == puzzle.source_tiles->height() - 1;
  }
  return puzzle.maze.goal_clearing() == nullptr;
}

std::uint64_t fingerprint(const Puzzle& puzzle) {
  // FNV-1a. Schedules store it, so it must not vary between builds as std::hash may.
  std::uint64_t hash = 0xCBF29CE484222325;
  for (Cell cell = 0; cell < puzzle.maze.cells.slots(); ++cell) {
    hash = (hash ^ puzzle.maze.cells.open_sides(cell)) * 0x100000001B3;
  }
  return hash;
}

TileRows tile_rows_of(const Puzzle& puzzle) {
  if (puzzle.source_tiles) {
    return rows_of(*puzzle.source_tiles);
  }
  const auto& grid = std::get<SquareGrid>(puzzle.maze.grid);
  return {
      2 * grid.size().width + 1, 2 * grid.size().height + 1,
      [&](int y, std::span<std::uint8_t> row) { fill_tile_row(grid, puzzle.maze.cells, y, row); }};
}

TileMap tiles_of(const Puzzle& puzzle) {
  if (puzzle.source_tiles) {
    return *puzzle.source_tiles;
  }
  const auto& grid = std::get<SquareGrid>(puzzle.maze.grid);
  const TileRows rows = tile_rows_of(puzzle);
  TileMap tiles(rows.width, rows.height);
  for (int y = 0; y < rows.height; ++y) {
    rows.fill(y, tiles.row(y));
  }
  tiles.start = tile_of(grid, puzzle.maze.start);
  tiles.finish = tile_of(grid, puzzle.maze.finish);
  return tiles;
}

std::vector<Tile> route_tiles(const Puzzle& puzzle) {
  const auto& grid = std::get<SquareGrid>(puzzle.maze.grid);
  const std::vector<Cell> route = answer_route(puzzle);
  std::vector<Tile> tiles;
  if (puzzle.source_tiles) {
    std::ranges::transform(route, std::back_inserter(tiles),
                           [&](Cell cell) { return grid.place(cell); });
    return tiles;
  }
  tiles.push_back(tile_of(grid, puzzle.maze.start));
  for (std::size_t i = 0; i < route.size(); ++i) {
    if (i > 0) {
      tiles.push_back(tiles.back() + grid.place(route[i]) - grid.place(route[i - 1]));
    }
    tiles.push_back(tile_of(grid, route[i]));
  }
  tiles.push_back(tile_of(grid, puzzle.maze.finish));
  return tiles;
}

std::vector<Tile> carving_order(const Recipe& recipe) {
  std::vector<Tile> order;
  if (const std::optional<TileMap> tiles = source_tiles_for(recipe)) {
    const Maze maze = maze_of_tiles(*tiles);
    for (const Cell cell : flood(maze, maze.start.cell).order) {
      order.push_back(std::get<SquareGrid>(maze.grid).place(cell));
    }
    return order;
  }
  std::vector<Gap> log;
  const Maze maze = carved_maze(recipe, &log);
  const auto& grid = std::get<SquareGrid>(maze.grid);
  TileMap solid(2 * recipe.size.width + 1, 2 * recipe.size.height + 1, true);
  const auto dig = [&](Tile tile) {
    if (solid.wall(tile)) {
      solid.set_wall(tile, false);
      order.push_back(tile);
    }
  };
  for (const Gap gap : log) {
    dig(tile_of(grid, gap.cell));
    dig(tile_of(grid, gap));
    dig(tile_of(grid, grid.step(gap.cell, gap.side)));
  }
  dig(tile_of(grid, maze.start.cell));
  dig(tile_of(grid, maze.start));
  dig(tile_of(grid, maze.finish));
  return order;
}

} // namespace mazespool::maze
