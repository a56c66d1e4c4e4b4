#include "maze/code.hpp"
#include "maze/puzzle.hpp"
#include "maze/tile_file.hpp"
#include "preview/receipt.hpp"
#include "renderers/export.hpp"
#include "tests/renderers/rendering.hpp"

#include <gmock/gmock.h>

namespace mazespool::renderers {
namespace {

using testing::HasSubstr;

std::string text_of(const spec::Sheet& sheet) {
  std::string text = preview::read_receipt(sheet.bytes, spec::find_model("tm-t88v")).text();
  // Large letters come with spaces between them.
  std::erase(text, ' ');
  return text;
}

std::set<std::uint64_t> fingerprints(const RenderedJob& job) {
  std::set<std::uint64_t> prints;
  for (const spec::SheetPlan& sheet : job.plan.sheets) {
    prints.insert(fingerprint(build(sheet.recipe)));
  }
  return prints;
}

TEST(Worksheet, HasAGreetingTheDateAndACodeThatRebuildsIt) {
  const RenderedJob job = render("tm-t88v", "for=Mia:5 theme=bee");
  EXPECT_THAT(text_of(job.sheets[0]),
              testing::AllOf(HasSubstr("Hello,Mia!"), HasSubstr("Helpthebee"),
                             HasSubstr("Saturday,2January2027"),
                             HasSubstr("Code" + job.mazes[0].code)));
  EXPECT_EQ(job.mazes[0].level, 3);
  EXPECT_EQ(fingerprints(render("a4", "code=" + job.mazes[0].code)), fingerprints(job));
}

TEST(Worksheet, AMazeThatNoCodeHoldsShowsItsJobAndCanStillBeAnswered) {
  const RenderedJob job = render("tm-t88v", "mask-text=Jo");
  EXPECT_THAT(text_of(job.sheets[0]), HasSubstr("Job42"));
  const RenderedJob answer =
      render(spec::find_model("tm-t88v"), spec::answer_settings({job.mazes[0].recipe}));
  EXPECT_EQ(fingerprints(answer), fingerprints(job));
}

TEST(Worksheet, TheSameSeedGivesTheSameMazeOnEveryDevice) {
  const auto print = fingerprints(render("tm-t88v", "size=9x9 seed=5"));
  for (const spec::Model& model : spec::models()) {
    EXPECT_EQ(fingerprints(render(model.name, "size=9x9 seed=5")), print);
  }
}

TEST(Worksheet, ASizeAndASeedStillGiveAllTheMazesOfTheFirstRelease) {
  std::vector<std::string> codes;
  for (const spec::SheetPlan& sheet : render("a4", "size=9x9 seed=5 count=3").plan.sheets) {
    codes.push_back(oldest_code(sheet.recipe));
  }
  EXPECT_THAT(codes, testing::ElementsAre("2CC73", "2CCC-CEWFM", "2CCP-6RTF6"));
}

TEST(Worksheet, RepeatSettingsPrintTheVerySameBytes) {
  for (const std::string words : {"", "for=Mia:8 shape=any", "age=4 title=Hi", "count=3 mask=cat",
                                  "mask-text=A", "kind=walk", "size=30x9 braid=50"}) {
    const spec::Model model = spec::find_model("tm-t88v");
    const RenderedJob first = render(model, settings(words));
    const RenderedJob again =
        render(model, repeat_settings(settings(words), first.seed, first.plan));
    EXPECT_EQ(again.sheets.back().bytes, first.sheets.back().bytes) << words;
  }
}

TEST(Worksheet, EachChildGetsDifferentMazesUnlessTheyShare) {
  EXPECT_EQ(fingerprints(render("tm-t88v", "for=Mia:3 for=Leo:3 count=5")).size(), 10);
  const RenderedJob shared = render("tm-t88v", "for=Leo:9 for=Mia:4 count=2 same-maze");
  EXPECT_EQ(shared.sheets.size(), 4);
  EXPECT_EQ(fingerprints(shared).size(), 2);
  EXPECT_EQ(shared.mazes[0].level, 2);
  EXPECT_EQ(fingerprints(render("tm-t88v", "size=2x2 count=4 bare")).size(), 4);
  EXPECT_THAT(refusal_of("tm-t88v", "size=2x2 count=5 bare"),
              HasSubstr("every 2x2 maze has been used"));
}

TEST(Worksheet, ARecordRulesOutOldMazesRaisesTheLevelAndAddsTheLastAnswer) {
  const Settings mia = settings("for=Mia:5 seed=1");
  const spec::Model model = spec::find_model("tm-t88v");
  const RenderedJob first = render(model, mia);
  std::map<std::string, ChildRecord> records{
      {"Mia", {{{*fingerprints(first).begin(), 1}}, first.plan.sheets[0].recipe}}};
  const RenderedJob second = render(model, mia, records);
  EXPECT_NE(fingerprints(second), fingerprints(first));
  EXPECT_THAT(text_of(second.sheets[0]), HasSubstr("Yourlastmaze"));
  records["Mia"].levels_up = 50;
  EXPECT_EQ(render(model, mia, records).mazes[0].level, 10);
  EXPECT_LT(render(model, settings("for=Mia:6 style=blocks"), records).mazes[0].stars, 10);
}

TEST(Worksheet, WhenTheMazesRunOutAScheduleGetsTheOneSeenLongestAgo) {
  const spec::JobRequest request = spec::parse_request(settings("size=2x2"));
  PlanContext context{.may_repeat = true};
  std::vector<std::uint64_t> nights;
  for (std::int64_t night = 0; night < 12; ++night) {
    context.seed = night;
    const spec::JobPlan plan = plan_job(request, spec::find_model("a4"), context);
    nights.push_back(fingerprint(build(plan.sheets[0].recipe)));
    context.records[""].seen[nights.back()] = night;
  }
  EXPECT_EQ(context.records[""].seen.size(), 4);
  EXPECT_TRUE(std::equal(nights.begin() + 4, nights.end(), nights.begin()));
}

TEST(Worksheet, AnyShapeUsesTheOnlyOneThatFits) {
  EXPECT_EQ(render("letter", "for=Ida:12 shape=any per-page=4 count=4").mazes.size(), 4);
}

TEST(Worksheet, AnyShapeChangesFromSheetToSheetWithinWhatSuitsTheLevel) {
  const auto shapes = [](const std::string& words) {
    std::vector<maze::Shape> found;
    for (const spec::MazeRecord& maze :
         render("fp-100", "shape=any count=16 bare seed=1 " + words).mazes) {
      found.push_back(maze::parse_code(maze.code).shape);
    }
    EXPECT_EQ(std::ranges::adjacent_find(found), found.end());
    return std::set(found.begin(), found.end());
  };
  EXPECT_EQ(shapes("level=6").size(), 4);
  EXPECT_EQ(shapes("level=1"), (std::set{maze::Shape::square, maze::Shape::hex}));
}

TEST(Worksheet, TheUsualMazeFillsTheWidthInCellsOfAbout7Millimetres) {
  EXPECT_EQ(title_of(render("tm-t88v", "").plan), "10x15 maze");
  EXPECT_EQ(title_of(render("tm-t88v", "style=lines").plan), "20x15 maze");
  EXPECT_EQ(title_of(render("fa-10", "").plan), "13x20 maze");
  EXPECT_EQ(title_of(render("fp-100", "bare").plan), "25x27 maze");
}

TEST(Worksheet, WhatDoesNotFitIsRefusedWithWhatWould) {
  EXPECT_EQ(refusal_of("tm-t88v", "size=30x20 style=blocks"),
            "the 30x20 maze does not fit on tm-t88v: style blocks has room for 10 columns\n"
            "try --size 10x20, or --style fine for up to 20");
  EXPECT_THAT(refusal_of("fp-100", "size=20x40 cell=8 bare"), HasSubstr("--size 20x30"));
  EXPECT_THAT(refusal_of("tm-t88v", "style=lines cell=8"), HasSubstr("--style fine"));
  EXPECT_THAT(refusal_of("tm-t88v", "style=blocks shape=hex"),
              HasSubstr("use --style fine or raster"));
  EXPECT_THAT(refusal_of("fa-10", "style=fine"), HasSubstr("use --style lines or outline"));
  EXPECT_THAT(refusal_of("fa-10", "per-page=2"), HasSubstr("office printers"));
  EXPECT_THAT(refusal_of("tm-t88v", "size=9x4096 cell=7"), HasSubstr("limit of 10.0 m"));
  EXPECT_THAT(refusal_of("tm-t88v", "size=9x4096 style=blocks"), HasSubstr("limit of 10.0 m"));
  EXPECT_THAT(refusal_of("fa-10", "size=9x4096 cell=7"), HasSubstr("limit of 10.0 m"));
  EXPECT_THAT(refusal_of("tm-t88v", "count=501 answers"), HasSubstr("limit of 1000"));
}

TEST(Export, GivesThePrintedMazeInEachFormat) {
  const spec::JobRequest request = spec::parse_request(settings("size=4x3 seed=2 cell=10"));
  const RenderedJob job = render("tm-t88v", "size=4x3 seed=2");
  EXPECT_EQ(maze::parse_tiles(export_maze(request, {}, ExportFormat::tiles)),
            tiles_of(job.mazes[0]));
  EXPECT_THAT(export_maze(request, {}, ExportFormat::pbm), testing::StartsWith("P4\n9 7\n"));
  EXPECT_THAT(export_maze(request, {}, ExportFormat::svg),
              testing::AllOf(HasSubstr(R"(width="42.00mm" height="32.00mm")"),
                             HasSubstr(R"(<path d="M1 1L)")));
  EXPECT_THAT(export_maze(request, {}, ExportFormat::json),
              testing::AllOf(HasSubstr(job.mazes[0].code),
                             testing::ContainsRegex(R"("score":[0-9]+,"route":[0-9]+,"forks")")));
  EXPECT_THAT(export_maze(spec::parse_request(settings("word=cat")), {}, ExportFormat::svg),
              HasSubstr("inkscape:label=\"2 quest\">\n<path"));
  EXPECT_THAT(refusal_of([] {
                export_maze(spec::parse_request(settings("shape=hex")), {}, ExportFormat::tiles);
              }),
              HasSubstr("--format svg"));
}

} // namespace
} // namespace mazespool::renderers
