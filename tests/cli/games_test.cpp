#include "base/refusal.hpp"
#include "cli/play/best_times.hpp"
#include "cli/play/scenes.hpp"
#include "maze/classics/arcade.hpp"
#include "maze/classics/dash.hpp"
#include "maze/random.hpp"
#include "maze/tile_file.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <fstream>

namespace mazespool::cli::play {
namespace {

using testing::ElementsAre;

/// u, r, d and l; a dot is no key.
maze::Tile key_of(char letter) {
  return letter == '.' ? maze::Tile{} : maze::kHeadings.at(std::string_view("urdl").find(letter));
}

template <class State, class Rule>
State replay(const maze::TileMap& tiles, State state, Rule rule, std::string_view keys) {
  for (const char key : keys) {
    state = rule(tiles, state, key_of(key));
  }
  return state;
}

maze::TileMap small_maze() {
  return maze::parse_tiles("# ###\n"
                           "#   #\n"
                           "### #\n");
}

TEST(Race, StopsAtWallsAndAtTheEdge) {
  const maze::Stance start{{1, 0}, maze::kDown};
  EXPECT_EQ(replay(small_maze(), start, step_on_map, "ulr").tile, start.tile);
  EXPECT_EQ(replay(small_maze(), start, step_on_map, "dddrrrrd").tile, (maze::Tile{3, 2}));
}

TEST(Race, InPersonTurnsOnTheSpotAndStepsBackWithoutTurning) {
  const maze::Stance start{{1, 0}, maze::kDown};
  EXPECT_EQ(replay(small_maze(), start, step_in_person, "uul"),
            (maze::Stance{{1, 1}, maze::kRight}));
  EXPECT_EQ(replay(small_maze(), start, step_in_person, "uluud"),
            (maze::Stance{{2, 1}, maze::kRight}));
  EXPECT_EQ(replay(small_maze(), start, step_in_person, "uluuru"),
            (maze::Stance{{3, 2}, maze::kDown}));
}

TEST(Race, IsWonAlongTheRouteAndNotAroundAMask) {
  const maze::Puzzle diamond =
      maze::build({.size = {16, 16}, .mask = maze::Mask::diamond, .seed = 3});
  const maze::TileMap field = field_of(diamond);
  const std::vector<maze::Tile> route = route_tiles(diamond);
  const auto game = start_game(Contest::map, field);
  game->press(maze::kUp);
  for (std::size_t i = 1; i < route.size(); ++i) {
    EXPECT_EQ(game->outcome(), Outcome::playing);
    game->press(route[i] - route[i - 1]);
  }
  EXPECT_EQ(game->outcome(), Outcome::won);
}

class DashRun : public testing::Test {
protected:
  [[nodiscard]] Dash after(const std::string& keys) const {
    return replay(field, Dash{field.start}, step_dash, keys);
  }

  maze::TileMap field = dash_field(maze::kDashSize, 1);
};

TEST_F(DashRun, WaitsForTheFirstKeyAndThenRepeatsIt) {
  EXPECT_EQ(after("..l.").score, 20'000);
  EXPECT_EQ(after("rd..l").at, (maze::Tile{1, 5}));
  EXPECT_EQ(after("rd..l").score, 20'000 - 5 * 50);
}

TEST_F(DashRun, ChargesForEachBarrierButNotForTheBorder) {
  const Dash through = after("r" + std::string(40, '.'));
  EXPECT_EQ(through.outcome, Outcome::won);
  EXPECT_EQ(through.score, 20'000 - 31 * 50 - 14 * 673);
  EXPECT_EQ(after("ur" + std::string(40, '.')).score, 20'000 - 32 * 50);
}

TEST_F(DashRun, DividesTheScoreByThreeOnLeavingByTheTopOrBottom) {
  EXPECT_EQ(after("ru....").outcome, Outcome::lost);
  EXPECT_EQ(after("ru....").score, (20'000 - 3 * 50) / 3);
  EXPECT_EQ(after("rd" + std::string(40, '.')).score, (20'000 - 20 * 50) / 3);
}

Arcade after_steps(const maze::TileMap& map, Arcade arcade, maze::Tile key, int steps) {
  arcade.wanted = key;
  for (int i = 0; i < steps; ++i) {
    arcade = step_arcade(map, std::move(arcade));
  }
  return arcade;
}

TEST(DotMaze, TakesThreeStepsATileAndEatsAtTheCentre) {
  const maze::TileMap map = maze::arcade_map(1);
  const Arcade start = start_arcade(map);
  const Arcade near = after_steps(map, start, maze::kRight, 2);
  EXPECT_EQ(near.tile, map.start + maze::kRight);
  EXPECT_EQ(near.offset, maze::kLeft);
  EXPECT_EQ(near.dots.size(), start.dots.size());
  EXPECT_EQ(after_steps(map, start, maze::kRight, 3).dots.size(), start.dots.size() - 1);
}

TEST(DotMaze, KeepsAnEarlyTurnForTheCorner) {
  const maze::TileMap map = maze::arcade_map(1);
  const Arcade coming{.tile = {3, 1}, .heading = maze::kLeft};
  EXPECT_EQ(after_steps(map, coming, maze::kDown, 9).tile, (maze::Tile{1, 2}));
}

TEST(DotMaze, LeadsThroughTheTunnel) {
  const maze::TileMap map = maze::arcade_map(1);
  maze::Tile mouth;
  while (map.wall(mouth)) {
    mouth = mouth + maze::kDown;
  }
  EXPECT_EQ(after_steps(map, {.tile = mouth}, maze::kLeft, 3).tile,
            (maze::Tile{map.width() - 1, mouth.y}));
}

TEST(DotMaze, NeverEntersAWallOrSticksInAHundredThousandRandomMoves) {
  maze::Random random(8);
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const maze::TileMap map = maze::arcade_map(seed);
    const auto free = [&](maze::Tile tile) {
      return map.open({(tile.x + map.width()) % map.width(), tile.y}) && !in_arcade_pen(tile);
    };
    Arcade now{.tile = map.start};
    for (int move = 0; move < 10'000; ++move) {
      now.wanted = maze::kHeadings.at(random.between(0, 3));
      const Arcade next = step_arcade(map, now);
      ASSERT_TRUE(free(next.tile) && free(next.tile + next.offset));
      ASSERT_TRUE(next.offset.x == 0 || next.offset.y == 0);
      const bool stood = next.tile == now.tile && next.offset == now.offset;
      ASSERT_TRUE(!stood || (now.offset == maze::Tile{} && !free(now.tile + now.wanted)));
      now = next;
    }
  }
}

TEST(Scenes, ScrollAMapThatIsLargerThanTheWindowToKeepThePlayerInView) {
  const maze::TileMap tiles = maze::tiles_of(maze::build({.size = {60, 60}}));
  for (const maze::Tile player : {maze::Tile{1, 1}, maze::Tile{61, 61}, maze::Tile{119, 119}}) {
    Frame frame(40, 10);
    MapScene(frame, tiles, player).mark(player, U"@", Colour::player);
    int shown = 0;
    for (int i = 0; i < 400; ++i) {
      if (frame.at(i % 40, i / 40).letter == U'@') {
        ++shown;
      }
    }
    EXPECT_EQ(shown, 1);
  }
}

TEST(Scenes, FitAnyWindow) {
  const maze::TileMap field = maze::arcade_map(1);
  for (const Contest contest : {Contest::map, Contest::walk, Contest::dash, Contest::arcade}) {
    for (const int side : {0, 1, 3, 200}) {
      Frame frame(side, side);
      start_game(contest, field)->draw(frame);
      EXPECT_NE(frame.footer, "");
    }
  }
}

TEST(Scenes, SlideTheFlagByAColumnInEightSteps) {
  Frame first(12, 4);
  Frame halfway(12, 4);
  Frame later(12, 4);
  draw_flag(first, 0);
  draw_flag(halfway, 4);
  draw_flag(later, 8);
  EXPECT_NE(first.at(0, 0), first.at(4, 0));
  EXPECT_NE(first.at(0, 0), first.at(0, 2));
  EXPECT_EQ(halfway.at(3, 0).letter, U'▌');
  for (int x = 0; x < 11; ++x) {
    EXPECT_EQ(later.at(x, 0), first.at(x + 1, 0));
  }
}

class BestTimesFile : public testing::Test {
protected:
  ~BestTimesFile() override { std::filesystem::remove(file); }

  std::filesystem::path file = testing::TempDir() + "best-times-" + std::to_string(::getpid());
  BestTimes race{file, "CODE", Contest::map};
};

TEST_F(BestTimesFile, KeepsEachPlayersBestForEachMazeAndContest) {
  EXPECT_TRUE(race.record({"Mia", 9000}));
  EXPECT_TRUE(race.record({"Leo", 8000}));
  EXPECT_FALSE(race.record({"Leo", 8500}));
  EXPECT_TRUE(race.record({"Mia", 7000}));
  const BestTimes dash{file, "CODE", Contest::dash};
  EXPECT_TRUE(dash.record({"Mia", -5}));
  EXPECT_TRUE(dash.record({"Mia", 100}));
  EXPECT_THAT(race.ranking(), ElementsAre(Result{"Mia", 7000}, Result{"Leo", 8000}));
  EXPECT_THAT(dash.ranking(), ElementsAre(Result{"Mia", 100}));
  EXPECT_THAT((BestTimes{file, "COD", Contest::map}.ranking()), testing::IsEmpty());
}

TEST_F(BestTimesFile, OpensTheFirstFormatEvenWithALineCutShort) {
  std::ofstream(file) << "mazespool best times 1\nCODE\tmap\t12300\tZoë B\nCODE\tmap\t1";
  EXPECT_TRUE(race.record({"Leo", 20'000}));
  EXPECT_THAT(race.ranking(), ElementsAre(Result{"Zoë B", 12'300}, Result{"Leo", 20'000}));
}

TEST_F(BestTimesFile, OpensTheFileOfTheFirstRelease) {
  const BestTimes released{MAZESPOOL_RELEASED "/best-times-1", "2349N", Contest::map};
  EXPECT_THAT(released.ranking(), ElementsAre(Result{"Mia", 303}, Result{"Zoé", 803}));
}

TEST_F(BestTimesFile, LeavesANewerFormatAlone) {
  std::ofstream(file) << "mazespool best times 2";
  EXPECT_THROW(static_cast<void>(race.record({"Leo", 1})), Refusal);
  EXPECT_EQ(std::filesystem::file_size(file), 22);
}

} // namespace
} // namespace mazespool::cli::play
