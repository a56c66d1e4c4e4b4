#include "base/refusal.hpp"
#include "maze/code.hpp"
#include "maze/puzzle.hpp"
#include "maze/solve.hpp"
#include "tests/maze/recipes.hpp"

#include <gtest/gtest.h>

#include <map>

namespace mazespool::maze {
namespace {

std::vector<Cell> linked_to(const Maze& maze, Cell cell) {
  std::vector<Cell> linked;
  std::visit(
      [&](const auto& grid) {
        for_each_linked(grid, maze.cells, cell, [&](Cell next) { linked.push_back(next); });
      },
      maze.grid);
  return linked;
}

/// Passages beyond those of a tree; fails the test unless all cells are reachable.
int loops_in(const Maze& maze) {
  const std::vector<Cell> cells = maze.cells.list();
  EXPECT_EQ(flood(maze, maze.start.cell).order.size(), cells.size());
  std::ptrdiff_t ends = 0;
  for (const Cell cell : cells) {
    for (const Cell next : linked_to(maze, cell)) {
      EXPECT_EQ(std::ranges::count(linked_to(maze, next), cell), 1);
      ++ends;
    }
  }
  return static_cast<int>(ends / 2 - (std::ssize(cells) - 1));
}

int dead_ends_in(const Maze& maze) {
  return static_cast<int>(std::ranges::count_if(maze.cells.list(), [&](Cell cell) {
    return std::has_single_bit(maze.cells.open_sides(cell));
  }));
}

TEST(Generation, EveryCombinationHasOneRouteToEveryCellAndACodeThatRebuildsIt) {
  for (const Size size : {Size{4, 3}, {5, 9}, {12, 7}, {21, 22}}) {
    for (Recipe recipe : every_combination(size, size.width * 1000)) {
      recipe.ends = static_cast<Ends>(recipe.seed % kEnds.words.size());
      recipe.features = recipe.seed % 3 == 0;
      if (recipe.algorithm >= Algorithm::eller && recipe.algorithm <= Algorithm::division) {
        recipe.ends = Ends::longest;
      }
      SCOPED_TRACE(short_code(recipe));
      const Puzzle puzzle = build(recipe);
      EXPECT_EQ(loops_in(puzzle.maze), 0);
      EXPECT_EQ(fingerprint(build(parse_code(short_code(recipe)))), fingerprint(puzzle));
    }
  }
}

TEST(Generation, TheThinnestGridsAreMazesToo) {
  for (const Size size : {Size{1, 1}, {1, 6}, {6, 1}, {2, 1}, {2, 5}}) {
    for (const Recipe& recipe : every_combination(size, 1)) {
      const Size least = smallest_size(recipe);
      if (recipe.size.width >= least.width && recipe.size.height >= least.height) {
        SCOPED_TRACE(short_code(recipe));
        EXPECT_EQ(loops_in(build(recipe).maze), 0);
      } else {
        EXPECT_THROW(check_size(recipe), Refusal);
      }
    }
  }
}

TEST(Generation, BraidingTurnsDeadEndsIntoLoops) {
  for (Recipe recipe : every_combination({14, 14}, 7)) {
    SCOPED_TRACE(short_code(recipe));
    const int before = dead_ends_in(build(recipe).maze);
    recipe.braid = 100;
    const Maze maze = build(recipe).maze;
    EXPECT_GT(loops_in(maze), 0);
    EXPECT_LT(dead_ends_in(maze), before);
    if (recipe.shape == Shape::square && !recipe.masked()) {
      EXPECT_EQ(dead_ends_in(maze), 0);
    }
  }
}

TEST(Generation, WeavingAddsTunnelsAndKeepsOneRoute) {
  for (Recipe recipe : every_combination({20, 20}, 99)) {
    if (recipe.shape != Shape::square) {
      continue;
    }
    recipe.weave = 100;
    SCOPED_TRACE(short_code(recipe));
    const Maze maze = build(recipe).maze;
    EXPECT_EQ(loops_in(maze), 0);
    const auto& grid = std::get<SquareGrid>(maze.grid);
    EXPECT_TRUE(std::ranges::any_of(maze.cells.list(), [&](Cell cell) {
      return std::ranges::any_of(linked_to(maze, cell), [&](Cell next) {
        const Tile step = grid.place(next) - grid.place(cell);
        return std::abs(step.x + step.y) == 2;
      });
    }));
  }
}

TEST(Generation, LongestEndsAreTheFarthestPairInTheTopAndBottomRows) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Maze maze = build({.size = {9, 7}, .ends = Ends::longest, .seed = seed}).maze;
    const auto& grid = std::get<SquareGrid>(maze.grid);
    int farthest = 0;
    for (int top = 0; top < 9; ++top) {
      const Flood from_top = flood(maze, grid.cell_at({top, 0}));
      for (int bottom = 0; bottom < 9; ++bottom) {
        farthest = std::max(farthest, from_top.distance[grid.cell_at({bottom, 6})]);
      }
    }
    EXPECT_EQ(std::ssize(solve(maze)), farthest + 1);
  }
}

TEST(Generation, WilsonDrawsAll192TreesOfAThreeByThreeGridEvenly) {
  constexpr int kTrees = 192;
  constexpr double kEach = 100;
  const auto chi_square = [](Algorithm algorithm) {
    std::map<std::uint64_t, int> counts;
    for (std::uint64_t seed = 0; seed < kTrees * static_cast<std::uint64_t>(kEach); ++seed) {
      ++counts[fingerprint(build({.size = {3, 3}, .algorithm = algorithm, .seed = seed}))];
    }
    double sum = (kTrees - static_cast<double>(counts.size())) * kEach;
    for (const auto& [tree, count] : counts) {
      sum += (count - kEach) * (count - kEach) / kEach;
    }
    return sum;
  };
  // With 191 degrees of freedom, an even draw passes 257 once in a thousand times.
  EXPECT_LT(chi_square(Algorithm::wilson), 257);
  EXPECT_GT(chi_square(Algorithm::prim), 257);
}

TEST(Generation, JoinsTheIslandsOfAMaskByShortCorridors) {
  TileMap stencil(12, 5);
  for (const Tile island : {Tile{0, 0}, {1, 0}, {5, 0}, {5, 4}, {11, 4}}) {
    stencil.set_wall(island);
  }
  const Maze maze = build({.size = {12, 5}, .stencil = stencil}).maze;
  EXPECT_EQ(loops_in(maze), 0);
  EXPECT_EQ(maze.cells.list().size(), 5 + 3 + 3 + 5);
}

TEST(Generation, TheCarvingOrderOpensEachOpenTileOnce) {
  const Recipe recipe{.size = {7, 5}, .algorithm = Algorithm::kruskal, .braid = 40, .seed = 3};
  const TileMap finished = tiles_of(build(recipe));
  TileMap carved(finished.width(), finished.height(), true);
  for (const Tile tile : carving_order(recipe)) {
    ASSERT_TRUE(carved.wall(tile));
    carved.set_wall(tile, false);
  }
  carved.start = finished.start;
  carved.finish = finished.finish;
  EXPECT_EQ(carved, finished);
}

TEST(Generation, TheRouteOnTheTilesLeadsStepByStepFromStartToFinish) {
  const Puzzle puzzle = build({.size = {11, 8}, .mask = Mask::heart, .seed = 5});
  const TileMap tiles = tiles_of(puzzle);
  const std::vector<Tile> route = route_tiles(puzzle);
  EXPECT_EQ(route.front(), tiles.start);
  EXPECT_EQ(route.back(), tiles.finish);
  for (std::size_t i = 1; i < route.size(); ++i) {
    EXPECT_TRUE(tiles.open(route[i]));
    EXPECT_EQ(std::ranges::count(kHeadings, route[i] - route[i - 1]), 1);
  }
}

TEST(Generation, RowAlgorithmsAreRefusedOffPlainSquares) {
  EXPECT_THROW(check_combination({.shape = Shape::hex, .algorithm = Algorithm::eller}), UsageError);
  EXPECT_THROW(check_combination({.algorithm = Algorithm::division, .mask = Mask::star}),
               UsageError);
  EXPECT_THROW(check_combination({.shape = Shape::circle, .weave = 10}), UsageError);
}

} // namespace
} // namespace mazespool::maze
