#include "maze/difficulty.hpp"
#include "preview/receipt.hpp"
#include "renderers/choice/chooser.hpp"
#include "renderers/choose.hpp"
#include "renderers/layout/decorations.hpp"
#include "tests/renderers/rendering.hpp"
#include "tests/support/usable_models.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace mazespool::renderers {
namespace {

using testing::HasSubstr;

ChosenMaze chosen(std::string_view model, const std::string& words) {
  return choose_maze(spec::parse_request(settings(words)), test::usable_model(model));
}

spec::JobPlan planned(const spec::Model& model, const std::string& words) {
  return plan_job(spec::parse_request(settings(words)), model, {.seed = 7});
}

/// What each level promises each way. Stated again here, so that the product's table cannot sink.
constexpr std::array<maze::Temptations, spec::kTopLevel> kFloors{{{2, 1, 0, 0},
                                                                  {3, 1, 0, 0},
                                                                  {5, 2, 0, 0},
                                                                  {7, 3, 1, 0},
                                                                  {9, 4, 2, 0},
                                                                  {12, 6, 3, 1},
                                                                  {16, 8, 4, 2},
                                                                  {21, 11, 5, 3},
                                                                  {28, 15, 7, 4},
                                                                  {36, 20, 10, 6}}};

void expect_every_level(std::string_view model, const std::string& form, int count) {
  for (int level = 1; level <= spec::kTopLevel; ++level) {
    const std::string words = fmt::format("{} level={} count={}", form, level, count);
    for (const spec::SheetPlan& sheet : planned(test::usable_model(model), words).sheets) {
      const maze::Temptations met = measure(build(sheet.recipe).maze).met;
      EXPECT_EQ(met.short_of(kFloors[level - 1]), 0) << model << ' ' << words;
      EXPECT_LT(met.choices, level < spec::kTopLevel ? kFloors[level].choices : 49) << words;
      EXPECT_EQ(sheet.stars, level) << model << ' ' << words;
    }
  }
}

TEST(Level, ThePlainMazeIsBetweenItsFloorAndItsCeilingOnEveryModel) {
  for (const spec::Model& model : test::usable_models()) {
    expect_every_level(model.name, "", 3);
  }
}

TEST(Level, SoIsEveryOtherFormWhereThePaperHasRoom) {
  for (const char* form : {"shape=hex", "shape=triangle", "shape=circle", "mask=heart", "mask=star",
                           "mask=diamond", "mask=house", "mask=tree", "mask=cat shape=hex",
                           "weave=50", "ends=centre", "ends=any", "ends=longest"}) {
    expect_every_level("a4", form, 2);
  }
  expect_every_level("generic-58", "shape=hex", 2);
  expect_every_level("generic-58", "shape=triangle", 2);
}

TEST(Level, TheStarsAreThoseOfTheMazeAsMeasured) {
  for (const char* words : {"level=10 shape=circle", "level=10 algorithm=binary-tree"}) {
    const spec::SheetPlan sheet = planned(spec::find_model("generic-58"), words).sheets[0];
    EXPECT_EQ(sheet.level, 10);
    EXPECT_LT(sheet.stars, 10) << words;
    EXPECT_EQ(sheet.stars, level_of(measure(build(sheet.recipe).maze))) << words;
  }
}

TEST(Level, DesignsTheMazeUnlessAnotherWayIsNamed) {
  const auto algorithm = [](const std::string& words) {
    return chosen("a4", words).puzzle.recipe.algorithm;
  };
  EXPECT_EQ(algorithm("for=Mia:5"), maze::Algorithm::designed);
  EXPECT_EQ(algorithm("quest=sums"), maze::Algorithm::designed);
  EXPECT_EQ(algorithm("level=3 algorithm=backtracker"), maze::Algorithm::backtracker);
  EXPECT_EQ(algorithm("level=3 texture=5"), maze::Algorithm::backtracker);
  EXPECT_EQ(algorithm("for=Mia:5 size=9x9"), maze::Algorithm::backtracker);
}

/// Each kind, and each shape with each outline.
std::vector<std::string> every_form() {
  std::vector<std::string> forms{"kind=walk", "kind=dash", "kind=arcade"};
  for (const std::string_view shape : maze::kShapes.words) {
    forms.push_back(fmt::format("shape={} mask-text=OLIVIA", shape));
    forms.push_back(fmt::format("shape={} quest=sums ends=centre", shape));
    forms.push_back(fmt::format("shape={} quest=collect mask=star", shape));
    for (const std::string_view mask : maze::kMasks.words) {
      forms.push_back(fmt::format("shape={} mask={}", shape, mask));
    }
  }
  return forms;
}

/// Sizes and places each sheet and its answer, which is all that can be refused. Building the
/// mazes too would take ten times as long.
void expect_no_refusal(const spec::Model& model, const std::string& more) {
  for (const std::string& form : every_form()) {
    const spec::JobRequest request = spec::parse_request(settings(form + more));
    const Placer placer(request.format, model, "");
    const auto attempt = [&] {
      Chooser chooser(request, placer, 1);
      spec::JobPlan plan{.title = "Hello", .format = request.format, .answers = true};
      for (int level = 1; level <= spec::kTopLevel; ++level) {
        spec::SheetPlan sheet{.name = "Mia", .stars = level};
        sheet.recipe = chooser.sized_recipe({decorations_of(plan, sheet)});
        EXPECT_GE(std::min(sheet.recipe.size.width, sheet.recipe.size.height), 5) << form;
        plan.sheets.push_back(sheet);
      }
      measure_job(plan, model, "");
    };
    EXPECT_EQ(refusal_of(attempt), "accepted") << model.name << ' ' << form << more;
  }
}

TEST(Level, NoAgeShapeOutlineOrKindIsRefusedOnAnyModel) {
  for (const spec::Model& model : test::usable_models()) {
    expect_no_refusal(model, "");
  }
}

TEST(Level, NorIsOneRefusedOnASharedPage) {
  for (const char* per_page : {" per-page=2", " per-page=4", " per-page=6"}) {
    expect_no_refusal(spec::find_model("letter"), per_page);
  }
}

TEST(Level, ASmallChildsReceiptIsAtMost22Centimetres) {
  for (const spec::Model& model : test::usable_models()) {
    for (int age = 3; age <= 6 && model.has_dot_grid(); ++age) {
      const RenderedJob job = render(model.name, fmt::format("for=Mia:{} title=Good+night", age));
      const Dots length(preview::read_receipt(job.sheets[0].bytes, model).dots.height());
      EXPECT_LE(to_millimetres(length, model.receipt().dpi).value, 220) << model.name << age;
    }
  }
}

TEST(Level, CellsAreAsWideAsTheHandWishesWhereThePaperAllows) {
  constexpr std::array kWished{12.0, 12.0, 9.0, 6.0, 6.0, 4.5, 4.5, 3.0, 3.0, 3.0};
  for (int level = 1; level <= spec::kTopLevel; ++level) {
    const std::string words = fmt::format("level={} seed=1", level);
    EXPECT_GE(chosen("a4", words).cell.value, kWished[level - 1]) << level;
    EXPECT_GE(chosen("generic-58", words).cell.value, kWished[level - 1] * 0.75) << level;
  }
}

TEST(Level, AnOutlineOrAWordGetsTheCellsThatItNeeds) {
  EXPECT_GE(chosen("generic-58", "mask=cat age=3").puzzle.recipe.size.width, 15);
  EXPECT_EQ(chosen("generic-58", "mask=cat age=3").puzzle.maze.clearings.size(), 3);
  EXPECT_GE(chosen("generic-58", "mask-text=MIA age=5").puzzle.recipe.size.width, 12);
  const auto [olivia, cell] = chosen("a4", "mask-text=OLIVIA age=5");
  EXPECT_GE(olivia.recipe.size.height, 24);
  EXPECT_GE(std::min(olivia.recipe.size.width, olivia.recipe.size.height) * cell.value, 130);
}

TEST(Level, ASmallChildMeetsFewLuresEvenInALongWord) {
  for (const spec::SheetPlan& sheet :
       planned(spec::find_model("generic-58"), "mask-text=OLIVIA age=3 count=4").sheets) {
    EXPECT_LE(measure(build(sheet.recipe).maze).met.lures, 2);
  }
}

TEST(Level, AWordIsEnteredAtItsFirstLetterAndLeftAtItsLast) {
  for (const std::string shape : {"square", "hex", "triangle", "circle"}) {
    const maze::Puzzle puzzle = chosen("a4", "mask-text=Mia age=7 shape=" + shape).puzzle;
    const double width = extent_of(puzzle.recipe).x;
    EXPECT_LT(centre_of(puzzle.maze, puzzle.maze.start.cell).x, 0.35 * width) << shape;
    EXPECT_GT(centre_of(puzzle.maze, puzzle.maze.finish.cell).x, 0.65 * width) << shape;
  }
}

TEST(Level, ACellOrAStyleIsRefusedOnlyIfItLeavesNoRoomAndThenSaysSo) {
  EXPECT_EQ(refusal_of("generic-58", "age=8 cell=8"), "accepted");
  EXPECT_EQ(refusal_of("tm-t88v", "age=3 style=blocks"), "accepted");
  EXPECT_EQ(refusal_of("generic-58", "age=8 cell=12"),
            "cells of 12.0 mm leave no room on generic-58 for a maze of 5 by 5\n"
            "try a smaller --cell, or none");
  EXPECT_THAT(refusal_of("tm-t88v", "age=8 mask=cat style=blocks"),
              HasSubstr("for this outline, which needs 15 across\ntry another --style"));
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
