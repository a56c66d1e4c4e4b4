#include "renderers/choice/surprise.hpp"
#include "renderers/drawing/emoji.hpp"
#include "tests/renderers/rendering.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

namespace mazespool::renderers {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

std::vector<spec::SheetPlan> planned(std::string_view model, const std::string& words,
                                     Date day = 2027y / 1 / 2) {
  return plan_job(spec::parse_request(settings(words)), spec::find_model(model), {day, 7}).sheets;
}

std::set<std::string> themes_in(std::span<const spec::SheetPlan> sheets) {
  std::set<std::string> themes;
  for (const spec::SheetPlan& sheet : sheets) {
    themes.insert(sheet.theme);
  }
  return themes;
}

TEST(Surprise, RepeatsNoFormAtOnceAndNoThemeInTwentyOnAnyPaper) {
  for (const char* model : {"generic-58", "tm-t88v", "fa-10", "a5"}) {
    for (const int age : {3, 5, 8, 12}) {
      const auto sheets = planned(model, fmt::format("surprise count=30 for=Mia:{}", age));
      SCOPED_TRACE(fmt::format("{} at {}", model, age));
      for (std::size_t nth = 1; nth < sheets.size(); ++nth) {
        EXPECT_NE(form_of(sheets[nth].recipe), form_of(sheets[nth - 1].recipe));
        EXPECT_TRUE(age >= 6 || sheets[nth].recipe.quest != maze::Quest::sums);
        EXPECT_TRUE(age >= 7 || sheets[nth].recipe.shape != maze::Shape::triangle);
      }
      for (std::size_t first = 0; first + 20 <= sheets.size(); ++first) {
        EXPECT_EQ(themes_in(std::span(sheets).subspan(first, 20)).size(), 20);
      }
    }
  }
}

TEST(Surprise, VariesEveryPartAndMatchesOutlinesToThemes) {
  std::set<std::string> seen;
  for (const spec::SheetPlan& sheet : planned("a4", "surprise count=150 for=Mia:8")) {
    const maze::Recipe& recipe = sheet.recipe;
    for (const std::string_view part :
         {maze::kKinds[recipe.kind], maze::kShapes[recipe.shape], maze::kMasks[recipe.mask],
          maze::kQuests[recipe.quest], maze::kEnds[recipe.ends]}) {
      seen.emplace(part);
    }
    EXPECT_THAT(recipe.mask,
                testing::AnyOf(maze::Mask::none, spec::find_theme(sheet.theme)->outline));
  }
  EXPECT_THAT(seen, testing::IsSupersetOf({"arcade", "walk", "hex", "circle", "triangle", "heart",
                                           "cat", "collect", "spell", "sums", "centre", "any"}));
}

TEST(Surprise, LeavesAloneWhatIsNamed) {
  for (const spec::SheetPlan& sheet :
       planned("a4", "surprise count=30 age=8 shape=hex quest=none theme=owl")) {
    EXPECT_EQ(sheet.recipe.shape, maze::Shape::hex);
    EXPECT_EQ(sheet.recipe.quest, maze::Quest::none);
    EXPECT_EQ(sheet.theme, "owl");
  }
}

TEST(Themes, AreFortyInAnyMonthAndKeepToTheirSeason) {
  const std::string book = "size=5x5 count=60 ";
  const auto july = themes_in(planned("a4", book, 2027y / 7 / 1));
  EXPECT_GE(july.size(), 40);
  EXPECT_THAT(july, testing::AllOf(Contains("crab"), Not(Contains("snowman")),
                                   Not(Contains("santa")), Not(Contains("birthday"))));
  EXPECT_THAT(themes_in(planned("a4", book, 2027y / 12 / 6)),
              testing::IsSupersetOf({"santa", "snowman"}));
  EXPECT_THAT(themes_in(planned("a4", book + "language=en-AU", 2027y / 7 / 1)),
              Contains("snowman"));
}

TEST(Themes, DoNotRepeatAmongAJobsChildrenAndSuitTheOutline) {
  EXPECT_EQ(themes_in(planned("tm-t88v", "for=Mia:5,Leo:9,Ida:3 count=12")).size(), 36);
  EXPECT_EQ(spec::find_theme(planned("a4", "mask=cat").at(0).theme)->outline, maze::Mask::cat);
}

TEST(Themes, EachIsDrawnOnEachKindOfDevice) {
  for (const char* model : {"generic-58", "fa-10", "a4"}) {
    std::set<std::string> streams;
    for (const spec::Theme& theme : spec::themes()) {
      streams.insert(
          render(model, fmt::format("size=5x5 seed=1 theme={}", theme.name)).sheets.at(0).bytes);
    }
    EXPECT_EQ(streams.size(), spec::themes().size());
  }
}

TEST(Themes, AnyTwoEmojiMakeOne) {
  for (const char* pair : {"🦄:🌈", "🦖:🦩", "👩‍🚀:🇫🇷", "🐿️:❤️"}) {
    for (const char* model : {"generic-58", "a4"}) {
      EXPECT_EQ(render(model, std::string("theme=") + pair).mazes.at(0).theme, pair);
    }
  }
  EXPECT_THAT(refusal_of("fp-100", "theme=🦖:🦩"), HasSubstr("a pen cannot draw 🦩"));
  EXPECT_THAT(refusal_of("a4", "theme=A:B"), HasSubstr("two emoji"));
}

TEST(Themes, AnEmojiOnAReceiptIsLineArtAndNoBlob) {
  constexpr int kSide = 64;
  for (const char* emoji : {"🎂", "🥳"}) {
    const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_A8, kSide, kSide));
    paint_emoji(Canvas(cairo_create(surface.get())).get(), emoji, {{}, {kSide, kSide}});
    const std::span dots(cairo_image_surface_get_data(surface.get()), std::size_t{kSide} * kSide);
    const auto black = std::ranges::count_if(dots, [](unsigned char dot) { return dot > 127; });
    EXPECT_GT(black, kSide * kSide / 20) << emoji;
    EXPECT_LT(black, kSide * kSide / 3) << emoji;
  }
}

} // namespace
} // namespace mazespool::renderers
