#include "maze/solve.hpp"
#include "renderers/choose.hpp"
#include "tests/renderers/rendering.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace mazespool::renderers {
namespace {

using testing::HasSubstr;

ChosenMaze chosen(std::string_view model, const std::string& words) {
  return choose_maze(spec::parse_request(settings(words)), spec::find_model(model));
}

/// Each measure of 200 mazes, in rising order.
struct Sample {
  std::vector<int> routes;
  std::vector<int> forks;
  std::vector<int> scores;
};

Sample sample(std::string_view model, int level) {
  Sample found;
  for (int seed = 0; seed < 200; ++seed) {
    const maze::Grade one =
        grade(chosen(model, fmt::format("level={} seed={}", level, seed)).puzzle.maze);
    found.routes.push_back(one.route);
    found.forks.push_back(one.forks);
    found.scores.push_back(one.score());
  }
  for (std::vector<int>* measure : {&found.routes, &found.forks, &found.scores}) {
    std::ranges::sort(*measure);
  }
  return found;
}

class Ladder : public testing::TestWithParam<std::string_view> {};

TEST_P(Ladder, EachLevelIsClearlyHarderThanTheOneBelow) {
  std::vector<Sample> levels{sample(GetParam(), 1)};
  for (int level = 2; level <= spec::kTopLevel; ++level) {
    const Sample harder = sample(GetParam(), level);
    EXPECT_GT(harder.routes[100], levels.back().routes[100]) << level;
    EXPECT_GT(harder.forks[100], levels.back().forks[100]) << level;
    EXPECT_GT(harder.scores[10], levels.back().scores[189]) << level;
    if (level > 2) {
      EXPECT_GE(harder.routes[0], levels[level - 3].routes[100]) << level;
    }
    levels.push_back(harder);
  }
}

INSTANTIATE_TEST_SUITE_P(, Ladder, testing::Values("tm-t88v", "a4"),
                         [](const auto& model) { return model.index == 0 ? "receipt" : "page"; });

TEST(Level, EveryAgeFitsEveryModelInCellsWideEnoughForTheHand) {
  constexpr std::array kLeastCell{12.0, 12.0, 9.0, 6.0, 6.0, 4.5, 4.5, 3.0, 3.0, 3.0, 3.0};
  for (const spec::Model& model : spec::models()) {
    for (int age = 3; age <= 13; ++age) {
      const auto [puzzle, cell] =
          chosen(model.name, fmt::format("for=Mia:{} title=Hi seed=1", age));
      EXPECT_GE(cell.value, kLeastCell[age - 3] - 1e-9) << model.name << ' ' << age;
      EXPECT_LE(cell.value * puzzle.recipe.size.height, 270) << model.name << ' ' << age;
    }
  }
}

TEST(Level, ALevelThatCannotFitIsRefusedNamingWhatWould) {
  EXPECT_THAT(
      refusal_of("a4", "level=10 per-page=6"),
      testing::ContainsRegex("level 10 does not fit.*\ntry fewer --per-page, or --level [0-9]"));
  EXPECT_THAT(refusal_of("tm-t88v", "level=1 style=blocks"),
              HasSubstr("try --style fine, or --level 4"));
}

TEST(Level, FourToAPageHoldMostLevelsAndSixHoldSome) {
  for (int level = 1; level <= 8; ++level) {
    EXPECT_EQ(refusal_of("a4", fmt::format("per-page=4 for=Mia level={}", level)), "accepted");
  }
  EXPECT_EQ(refusal_of("a4", "per-page=6 level=4"), "accepted");
}

TEST(Level, ShapesStayRecognizable) {
  EXPECT_GE(chosen("a4", "mask=heart level=1").puzzle.recipe.size.width, 8);
  EXPECT_THAT(refusal_of("tm-t88v", "shape=circle level=2"), HasSubstr("a plain square maze"));
}

TEST(Level, WorksForEveryShapeMaskAndKind) {
  for (const std::string_view maze : {"shape=hex", "shape=triangle", "shape=circle", "mask=heart",
                                      "weave=30", "braid=20", "algorithm=prim"}) {
    int easier = 0;
    for (const int level : {1, 4, 7, 10}) {
      const int score =
          grade(chosen("a4", fmt::format("{} level={} seed=1", maze, level)).puzzle.maze).score();
      EXPECT_GT(score, std::exchange(easier, score)) << maze << ' ' << level;
    }
  }
  for (const std::string kind : {"walk", "dash", "arcade"}) {
    EXPECT_GE(chosen("a4", "age=4 kind=" + kind).cell.value, 12) << kind;
  }
}

TEST(Level, RisesThroughABook) {
  const auto levels = [](const std::string& words) {
    std::vector<int> found;
    for (const spec::MazeRecord& maze : render("fa-10", "bare rising " + words).mazes) {
      found.push_back(maze.level);
    }
    return found;
  };
  EXPECT_EQ(levels("count=4"), (std::vector{1, 4, 7, 10}));
  EXPECT_EQ(levels("count=8 age=4"), (std::vector{2, 2, 3, 3, 4, 4, 5, 5}));
}

} // namespace
} // namespace mazespool::renderers
