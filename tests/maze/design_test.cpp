#include "maze/code.hpp"
#include "maze/difficulty.hpp"
#include "maze/puzzle.hpp"
#include "maze/solve.hpp"
#include "maze/tile_file.hpp"

#include <gtest/gtest.h>

#include <set>

namespace mazespool::maze {
namespace {

/// A maze of square cells, from a picture of its tiles.
Maze maze_from(std::string_view picture) {
  const TileMap tiles = parse_tiles(picture);
  const SquareGrid grid({tiles.width() / 2, tiles.height() / 2});
  Maze maze{grid, Cells(grid.slots())};
  grid.for_each_cell([&](Cell cell) {
    maze.cells.include(cell);
    for (int side = 0; side < SquareGrid::kSides; ++side) {
      if (tiles.open(grid.place(cell) * 2 + Tile{1, 1} + kHeadings[side])) {
        maze.cells.open(cell, side);
      }
    }
  });
  maze.start.cell = grid.cell_at({tiles.start.x / 2, 0});
  maze.finish.cell = grid.cell_at({tiles.finish.x / 2, grid.size().height - 1});
  return maze;
}

TEST(Difficulty, AForkIsAChoiceOnlyIfItsBranchIsTooDeepForAGlance) {
  const Difficulty difficulty = measure(maze_from("# #########\n"
                                                  "# #       #\n"
                                                  "# # #######\n"
                                                  "#   #     #\n"
                                                  "# ### #####\n"
                                                  "#     #   #\n"
                                                  "# ##### ###\n"
                                                  "#         #\n"
                                                  "######### #\n"));
  EXPECT_EQ(difficulty.route, 8);
  EXPECT_EQ(difficulty.met.choices, 2);
  EXPECT_EQ(difficulty.crowded, 2);
  EXPECT_EQ(difficulty.longest_lull, 5);
  // Both branches tempt a child from the top, but neither one from the bottom.
  EXPECT_EQ(difficulty.met.lures, 0);
}

TEST(Design, AnOutlineThatIsLargeForItsLevelGetsAnEasyRoute) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const Difficulty difficulty = measure(build({.size = {21, 21},
                                                 .algorithm = Algorithm::designed,
                                                 .mask = Mask::heart,
                                                 .level = 1,
                                                 .seed = seed})
                                              .maze);
    EXPECT_EQ(difficulty.met.choices, 2) << seed;
    EXPECT_LT(difficulty.route, 50) << seed;
  }
}

TEST(Design, TheRouteIsNeverAStraightLine) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const Recipe recipe{.size = {11, 11},
                        .algorithm = Algorithm::designed,
                        .mask = Mask::diamond,
                        .level = 1,
                        .seed = seed};
    EXPECT_GT(solve(build(recipe).maze).size(), 11) << seed;
  }
}

TEST(Design, WithNoLevelALargerMazeHasMoreOfEverything) {
  const auto met = [](int side) {
    return measure(build({.size = {side, side}, .algorithm = Algorithm::designed}).maze).met;
  };
  EXPECT_EQ(met(36).short_of(aim_at(kTopLevel).least), 0);
  EXPECT_GT(met(72).lures, 3 * aim_at(kTopLevel).least.lures);
}

TEST(Ends, TheCentreIsAClearingInTheMiddleWithOneDoor) {
  for (const Shape shape : {Shape::square, Shape::hex, Shape::triangle, Shape::circle}) {
    for (const int side : {5, 8, 15, 30}) {
      const Recipe recipe{.shape = shape, .size = {side, side}, .ends = Ends::centre};
      SCOPED_TRACE(short_code(recipe));
      const Maze maze = build(recipe).maze;
      ASSERT_NE(maze.goal_clearing(), nullptr);
      EXPECT_LT(length_of(centre_of(maze, maze.finish.cell) - extent_of(recipe) * 0.5), 3.5);
      int doors = 0;
      const auto count_doors = [&](const auto& grid) {
        for (const Cell cell : maze.cells.list()) {
          for_each_side(maze.cells.open_sides(cell), [&](int way) {
            doors += std::ranges::count(maze.goal_clearing()->cells, grid.step(cell, way));
          });
        }
      };
      std::visit(count_doors, maze.grid);
      EXPECT_EQ(doors, 1);
    }
  }
}

TEST(Ends, AnyPutsTheDoorsAllAlongTheTopAndTheBottom) {
  std::set<int> starts;
  std::set<int> finishes;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const TileMap tiles = tiles_of(build({.size = {6, 5}, .ends = Ends::any, .seed = seed}));
    EXPECT_EQ(tiles.start.y, 0);
    EXPECT_EQ(tiles.finish.y, tiles.height() - 1);
    starts.insert(tiles.start.x);
    finishes.insert(tiles.finish.x);
  }
  EXPECT_EQ(starts.size(), 6);
  EXPECT_EQ(finishes.size(), 6);
}

} // namespace
} // namespace mazespool::maze
