#include "maze/code.hpp"
#include "preview/plot.hpp"
#include "preview/receipt.hpp"
#include "renderers/choice/placer.hpp"
#include "renderers/drawing/emoji.hpp"
#include "renderers/drawing/hatch.hpp"
#include "renderers/drawing/pen_letters.hpp"
#include "renderers/layout/decorations.hpp"
#include "tests/renderers/rendering.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace mazespool::renderers {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

/// The pictures of a job's first sheet, from the top down.
std::vector<Picture> pictures_of(const spec::JobPlan& plan, std::string_view model) {
  const spec::SheetPlan& sheet = plan.sheets[0];
  const Decorations decorations = decorations_of(plan, sheet);
  const auto [paper, cell] =
      Placer(plan.format, spec::find_model(model), "").place(sheet.recipe, decorations);
  std::vector<Picture> pictures;
  for (const Block& block : lay_out(paper, build(sheet.recipe), cell, decorations)) {
    if (const auto* picture = std::get_if<Picture>(&block); picture && !picture->drawing.empty()) {
      pictures.push_back(*picture);
    }
  }
  return pictures;
}

std::vector<Picture> pictures_of(std::string_view model, const std::string& words) {
  return pictures_of(render(model, words).plan, model);
}

Lines lines_in(const Picture& picture, Ink ink) {
  Lines lines;
  for (const Layer& layer : picture.drawing) {
    if (layer.ink == ink) {
      lines.add(layer.lines, 1, {picture.left, 0});
    }
  }
  return lines;
}

double length_of_all(const Lines& lines) {
  double length = 0;
  for (const auto& [from, to] : lines.segments) {
    length += length_of(to - from);
  }
  return length;
}

/// A thin hatch covers an area with lines of this length for each square millimetre.
double area_of(const Lines& loops) {
  constexpr double kPitch = 0.2;
  return length_of_all(hatch(loops, kPitch)) * kPitch / std::numbers::sqrt2;
}

void expect_no_fault(const spec::Model& model, const std::string& words) {
  for (const spec::Sheet& sheet : render(model, settings(words)).sheets) {
    if (model.has_dot_grid()) {
      EXPECT_THAT(preview::read_receipt(sheet.bytes, model).faults, IsEmpty()) << words;
    } else {
      EXPECT_THAT(preview::read_plot(sheet.bytes, model).faults, IsEmpty()) << words;
    }
  }
}

TEST(Looks, TheTravellerStandsAtTheEntranceAndTheGoalAtTheExit) {
  for (int seed = 0; seed < 8; ++seed) {
    const std::vector<Picture> pictures = pictures_of(
        "generic-58", fmt::format("size=9x9 ends=any solution theme=bee seed={}", seed));
    ASSERT_EQ(pictures.size(), 3);
    const Lines route = lines_in(pictures[1], Ink::route);
    for (const auto& [strip, door] : {std::pair{pictures[0], route.segments.front().from},
                                      {pictures[2], route.segments.back().to}}) {
      const Box art = strip.drawing.front().emoji_box;
      EXPECT_TRUE(art.least.x < door.x && door.x < art.most.x) << seed;
    }
  }
}

TEST(Looks, AGoalInTheCentreIsDrawnThereAndNotBelow) {
  const std::vector<Picture> pictures =
      pictures_of("a4", "shape=circle size=15 ends=centre theme=bee");
  ASSERT_EQ(pictures.size(), 2);
  const Box goal = std::ranges::find(pictures[1].drawing, "🌼", &Layer::emoji)->emoji_box;
  const Box walls = lines_in(pictures[1], Ink::wall).bounds();
  EXPECT_LT(length_of(goal.least + goal.most - walls.least - walls.most) / 2, 4);
  EXPECT_GT(goal.size().x, 12);
}

TEST(Looks, AllThatIsOutsideAMaskIsShadedAndNothingElse) {
  // A ring of eight cells around a hole, and a ninth in the corner of a box of four by three.
  maze::TileMap stencil(4, 3, true);
  for (const maze::Tile outside : {maze::Tile{1, 1}, {3, 0}, {3, 1}}) {
    stencil.set_wall(outside, false);
  }
  const std::string code = maze::full_code({.size = {4, 3}, .stencil = stencil});
  EXPECT_NEAR(area_of(lines_in(pictures_of("a4", "cell=10 code=" + code)[1], Ink::shade)), 300, 6);
}

TEST(Looks, TheSpaceBetweenWovenCorridorsIsShaded) {
  const Picture maze = pictures_of("a4", "size=10x10 cell=10 weave=50 seed=1")[1];
  // Each cell has a square of corridor 7 mm wide, and about one passage of 3 mm to another.
  EXPECT_NEAR(area_of(lines_in(maze, Ink::shade)), 100 * (100 - 49 - 21), 200);
}

TEST(Looks, ARouteIsDotsWhereItMightBeGrey) {
  for (const auto& [model, quest] : {std::pair{"generic-58", ""}, {"a4", "quest=collect"}}) {
    const std::string words = fmt::format("size=9x9 solution seed=1 {}", quest);
    const Drawing drawing = pictures_of(model, words)[1].drawing;
    const Lines& route = std::ranges::find(drawing, Ink::route, &Layer::ink)->lines;
    EXPECT_GT(route.segments.size(), 30);
    EXPECT_EQ(length_of_all(route), 0);
  }
  const Drawing page = pictures_of("a4", "size=9x9 solution")[1].drawing;
  const Layer& dotted = *std::ranges::find(page, Ink::route, &Layer::ink);
  EXPECT_GT(dotted.dot_pitch, 1.5 * dotted.weight);
}

TEST(Looks, AnEmojiOfSeveralCharactersIsOnePicture) {
  for (const char* emoji : {"👩‍🚀", "👍🏽", "🇩🇪", "❤️", "👨‍👩‍👧"}) {
    ASSERT_TRUE(has_picture(emoji)) << emoji;
    // Two pictures side by side would be half as high as wide.
    EXPECT_GT(emoji_size(emoji, true).y, 0.65) << emoji;
  }
  EXPECT_FALSE(has_picture("A"));
}

TEST(Looks, YesterdaysAnswerHasCellsThatCanBeFollowed) {
  for (const std::string_view model : {"generic-58", "tm-t88v", "fa-10", "fp-100", "a4"}) {
    spec::JobPlan plan = render(model, "age=12 seed=1").plan;
    const maze::Recipe previous = plan.sheets[0].recipe;
    plan = render(spec::find_model(model), settings("age=12"), {{"", {{}, previous}}}).plan;
    const double width = pictures_of(plan, model).back().size.x;
    EXPECT_GE(width / previous.size.width, model.starts_with("generic") ? 2 : 1.2) << model;
    EXPECT_EQ(plan.sheets[0].stars, 10) << model;
  }
}

TEST(Looks, APenDrawsAccentedLettersInSingleStrokes) {
  const auto ink = [](const std::string& title) {
    const spec::Model model = spec::find_model("fp-100");
    const RenderedJob job = render(model, settings("size=3x3 seed=1 title=" + title));
    return preview::read_plot(job.sheets[0].bytes, model).ink.value;
  };
  // Ten upright strokes of about 6 mm, and an accent. Outlines would take more than twice that.
  EXPECT_NEAR(ink("ÍIIIIIIIII") - ink("A"), 60, 8);
  for (const std::u32string name : {U"Zoë", U"Łukasz", U"Søren", U"Nguyễn", U"Işıl", U"¿Straße?"}) {
    EXPECT_TRUE(pen_letters(name));
  }
  EXPECT_FALSE(pen_letters(U"美咲"));
}

TEST(Looks, NothingRunsOverOnTheNarrowestPaper) {
  for (const char* width : {"width=192", "width=200", "width=240"}) {
    for (const std::string form : {"kind=walk", "kind=dash", "quest=sums", "word=Maximiliane"}) {
      expect_no_fault(spec::find_model("tm-t88v", settings(width)), "level=10 solution " + form);
    }
  }
}

TEST(QuestSheet, EveryDeviceDrawsEveryQuestAndItsAnswerWithoutAFault) {
  for (const std::string_view model : {"generic-58", "tm-t88v", "fa-10", "fp-100"}) {
    for (const std::string_view quest : {"collect", "spell", "sums"}) {
      for (const std::string_view form : {"ends=centre", "mask=cat shape=hex"}) {
        expect_no_fault(spec::find_model(model),
                        fmt::format("for=Zoë:7 answers seed=1 quest={} {}", quest, form));
      }
    }
  }
}

TEST(QuestSheet, ItsCodeAloneGivesTheAnswerWithAllThatTheSheetShowed) {
  for (const std::string quest : {"collect", "spell", "sums"}) {
    const RenderedJob job = render("a4", "for=Zoë:7 solution quest=" + quest);
    const RenderedJob answer =
        render(spec::find_model("a4"), spec::answer_settings({job.mazes[0].code}));
    EXPECT_EQ(answer.plan.sheets[0].recipe, job.plan.sheets[0].recipe);
    EXPECT_EQ(answer.mazes[0].quest, quest);
  }
}

TEST(QuestSheet, OnlyTheAnswerFillsInTheWord) {
  EXPECT_TRUE(lines_in(pictures_of("fa-10", "word=cat seed=1").back(), Ink::route).empty());
  EXPECT_FALSE(lines_in(pictures_of("fa-10", "word=cat solution").back(), Ink::route).empty());
}

TEST(QuestSheet, SpellsTheWordOrElseEachChildsFirstName) {
  using Word = std::vector<maze::Letter>;
  const spec::JobPlan plan =
      render("a4", "quest=spell same-maze for=Zoe\u0308+Smith:5 for=D'Arcy:6").plan;
  EXPECT_TRUE(plan.sheets[0].recipe.word == (Word{U"Z", U"O", U"Ë"}));
  EXPECT_TRUE(plan.sheets[1].recipe.word == (Word{U"D", U"A", U"R", U"C", U"Y"}));
  EXPECT_EQ(fingerprint(build(plan.sheets[0].recipe)), fingerprint(build(plan.sheets[1].recipe)));
  EXPECT_TRUE(render("a4", "word=ox for=Mia").plan.sheets[0].recipe.word == (Word{U"O", U"X"}));
}

TEST(QuestSheet, WhatCannotBeDoneIsRefusedWithTheWayOut) {
  EXPECT_THAT(refusal_of("a4", "quest=spell"), HasSubstr("give one with --word"));
  EXPECT_THAT(refusal_of("a4", "word=" + std::string(21, 'a')), HasSubstr("1 to 20 letters"));
  EXPECT_THAT(refusal_of("a4", "quest=sums word=cat"), HasSubstr("--word is for --quest spell"));
  EXPECT_THAT(refusal_of("a4", "quest=sums kind=dash"), HasSubstr("leave out --quest"));
  EXPECT_THAT(refusal_of("tm-t88v", "quest=sums style=blocks"), HasSubstr("use --style fine"));
}

} // namespace
} // namespace mazespool::renderers
