#include "maze/classics/arcade.hpp"
#include "maze/classics/dash.hpp"
#include "maze/classics/walk.hpp"
#include "maze/puzzle.hpp"
#include "maze/solve.hpp"
#include "maze/tile_file.hpp"

#include <gmock/gmock.h>

namespace mazespool::maze {
namespace {

using testing::Contains;
using testing::Not;

/// Counts the tunnel as a way.
int ways_from(const TileMap& map, Tile tile) {
  return static_cast<int>(std::ranges::count_if(kHeadings, [&](Tile heading) {
    const Tile next = tile + heading;
    return map.open({(next.x + map.width()) % map.width(), next.y});
  }));
}

TEST(Arcade, EachMapIsMirroredConnectedAndFreeOfDeadEnds) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Puzzle puzzle = build({.kind = Kind::arcade, .size = kArcadeSize, .seed = seed});
    const TileMap map = tiles_of(puzzle);
    ASSERT_EQ((Tile{map.width(), map.height()}), (Tile{28, 31}));
    int mouths = 0;
    for (int i = 0; i < 28 * 31; ++i) {
      const Tile tile{i % 28, i / 28};
      ASSERT_EQ(map.wall(tile), map.wall({27 - tile.x, tile.y})) << seed;
      ASSERT_TRUE(map.wall(tile) || ways_from(map, tile) >= 2) << seed;
      if (map.open(tile) && map.on_border(tile)) {
        ++mouths;
      }
    }
    EXPECT_EQ(mouths, 2);
    EXPECT_EQ(flood(puzzle.maze, puzzle.maze.start.cell).order.size(),
              puzzle.maze.cells.list().size());
  }
}

TEST(Arcade, TheAnswerPassesEveryBigDotOnItsWayToThePen) {
  const Puzzle puzzle = build({.kind = Kind::arcade, .size = kArcadeSize, .seed = 4});
  const std::vector<Tile> route = route_tiles(puzzle);
  EXPECT_THAT(route, testing::IsSupersetOf(arcade_big_dots(tiles_of(puzzle))));
  EXPECT_TRUE(in_arcade_pen(route.back()));
}

TEST(Dash, EverySecondColumnIsABarrierWithOneGapInRows3To17) {
  std::vector<int> gaps;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    const TileMap field = dash_field(kDashSize, seed);
    ASSERT_EQ((Tile{field.width(), field.height()}), (Tile{31, 20}));
    const TileMap columns = field.transposed();
    for (int x = 2; x <= 28; x += 2) {
      ASSERT_EQ(std::ranges::count(columns.row(x), 0), 1);
      ASSERT_EQ(std::ranges::count(columns.row(x + 1), 0), 18);
      gaps.push_back(
          static_cast<int>(std::ranges::find(columns.row(x), 0) - columns.row(x).begin()));
    }
  }
  EXPECT_EQ(std::ranges::min(gaps), 3);
  EXPECT_EQ(std::ranges::max(gaps), 17);
}

/// Looking up from S.
std::vector<Segment> view_of(std::string_view map) {
  const TileMap tiles = parse_tiles(map);
  return first_person_view(tiles, {tiles.start, kUp});
}

constexpr Segment kLeftWallNear{{0, 4}, {7, 8}};
constexpr Segment kLeftEdgeNear{{7, 8}, {7, 56}};
constexpr Segment kLeftFarWallOfPassage{{0, 8}, {7, 8}};

TEST(Walk, AnUnbrokenWallHasNoUprightEdgeBeforeTheWallAhead) {
  const auto view = view_of("###\n#E#\n#S#\n###\n");
  EXPECT_THAT(view, Contains(kLeftWallNear));
  EXPECT_THAT(view, Not(Contains(kLeftEdgeNear)));
  EXPECT_THAT(view, Contains(Segment{{16, 13}, {16, 51}}));
  EXPECT_THAT(view, Contains(Segment{{16, 13}, {50, 13}}));
}

TEST(Walk, ASidePassageShowsItsFarWallAndItsEdge) {
  const auto view = view_of("####\n##E#\n# S#\n####\n");
  EXPECT_THAT(view, Not(Contains(kLeftWallNear)));
  EXPECT_THAT(view, Contains(kLeftFarWallOfPassage));
  EXPECT_THAT(view, Contains(kLeftEdgeNear));
  EXPECT_THAT(view, Contains(Segment{{100, 4}, {93, 8}}));
}

TEST(Walk, APassageThatLeadsOnBesideTheWallAheadShowsOnlyTheEdge) {
  const auto view = view_of("####\n#E##\n# S#\n####\n");
  EXPECT_THAT(view, Contains(kLeftEdgeNear));
  EXPECT_THAT(view, Not(Contains(kLeftFarWallOfPassage)));
}

TEST(Walk, AWallAheadHidesAllBehindIt) {
  EXPECT_EQ(view_of("#####\n#E  #\n#####\n##S##\n#####\n"), view_of("###\n#E#\n###\n#S#\n###\n"));
}

TEST(Walk, TheViewEndsOpenAtTheMapsEdgeAndAfterEightTiles) {
  const auto through_door = view_of("#E#\n#S#\n###\n");
  EXPECT_THAT(through_door, Contains(Segment{{16, 13}, {16, 51}}));
  EXPECT_THAT(through_door, Not(Contains(Segment{{16, 13}, {50, 13}})));
  const auto corridor = view_of("###\n#E#\n# #\n# #\n# #\n# #\n# #\n# #\n# #\n# #\n#S#\n###\n");
  EXPECT_EQ(corridor.size(), 8 * 4);
  EXPECT_THAT(corridor, Contains(Segment{{46, 28}, {49, 29}}));
}

TEST(Walk, EachViewOfASheetMatchesExactlyOneArrow) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const int side = 3 + static_cast<int>(seed % 6);
    const TileMap tiles = tiles_of(build({.kind = Kind::walk, .size = {side, side}, .seed = seed}));
    const WalkQuiz quiz = walk_quiz(tiles, seed);
    ASSERT_GE(quiz.arrows.size(), 3);
    for (const int answer : quiz.answers) {
      const auto view = first_person_view(tiles, quiz.arrows[answer]);
      EXPECT_EQ(
          std::ranges::count_if(
              quiz.arrows, [&](Stance arrow) { return first_person_view(tiles, arrow) == view; }),
          1);
    }
  }
}

} // namespace
} // namespace mazespool::maze
