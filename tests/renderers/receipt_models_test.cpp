#include "tests/renderers/receipt_reading.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <regex>

namespace mazespool::renderers {
namespace {

using testing::HasSubstr;
using testing::Not;

spec::Model model_with(std::string_view name, const std::string& corrections) {
  return spec::find_model(name, settings(corrections));
}

std::ptrdiff_t count_of(const spec::Sheet& sheet, std::string_view command) {
  return std::ranges::count_if(sheet.boundaries, [&](std::uint32_t boundary) {
    return std::string_view(sheet.bytes).substr(boundary).starts_with(command);
  });
}

TEST(Clone, AChildsSheetIsFewBytesInFewBands) {
  for (int age = 3; age <= 12; ++age) {
    for (int seed = 0; seed < 4; ++seed) {
      const std::string words = fmt::format("age={} seed={}", age, seed);
      const spec::Sheet sheet = render("pos-5890", words).sheets[0];
      EXPECT_LE(sheet.bytes.size(), age <= 8 ? 23'000 : 38'000) << words;
      EXPECT_LE(count_of(sheet, "\x1Dv0"), 30) << words;
    }
  }
}

TEST(Clone, ThatIgnoresDoubleSizeStillPrintsTheWholeMaze) {
  for (const int age : {4, 8, 12}) {
    const RenderedJob job = render("pos-5890", fmt::format("bare age={} seed=1", age));
    const maze::TileMap made = tiles_of(job.mazes[0]);
    const preview::Receipt obeyed = printed(job, spec::find_model("pos-5890"));
    const preview::Receipt ignored = printed(job, spec::find_model("zj-5870"));
    EXPECT_EQ(read_back(obeyed, spec::Style::raster, made), made) << age;
    EXPECT_EQ(read_back(ignored, spec::Style::raster, made), made) << age;
    EXPECT_EQ((inked(ignored.dots).size() * 2 + Point{1, 1}), inked(obeyed.dots).size());
  }
}

TEST(Clone, TheArrowPointsAtTheDoorAtEitherSize) {
  const RenderedJob job = render("pos-5890", "size=5x6 theme=none seed=1");
  for (const std::string_view model : {"pos-5890", "zj-5870"}) {
    const preview::Bitmap dots = printed(job, spec::find_model(model)).dots;
    const auto ink_in = [&](int y) {
      std::vector<int> columns;
      for (int x = 0; x < dots.width(); ++x) {
        if (dots.black(x, y)) {
          columns.push_back(x);
        }
      }
      return columns;
    };
    // The door is in the last fifth of the bottom wall.
    int wall = dots.height() - 1;
    while (!dots.black(10, wall)) {
      --wall;
    }
    const int width = ink_in(wall).back();
    const std::vector<int> arrow = ink_in(wall + width / 25);
    ASSERT_FALSE(arrow.empty()) << model;
    EXPECT_NEAR(arrow[arrow.size() / 2], width * 0.9, width * 0.03) << model;
  }
}

TEST(Clone, FiguresSlantsAndTinyCellsKeepEveryDot) {
  for (const char* words :
       {"age=8 quest=sums", "age=8 quest=spell word=Mia", "kind=walk", "shape=hex", "size=22x9"}) {
    EXPECT_EQ(count_of(render("pos-5890", words).sheets[0], "\x1Dv0\x03"), 0) << words;
  }
  EXPECT_EQ(count_of(render("zj-5870", "age=8").sheets[0], "\x1Dv0\x03"), 0);
}

TEST(ReceiptModel, WithoutRastersGetsTheSameDotsInColumns) {
  const spec::Model by_rows = model_with("generic-80", "no-double-size");
  for (const char* shape : {"square", "hex", "triangle", "circle"}) {
    const RenderedJob job = render("th230", fmt::format("bare solution seed=2 shape={}", shape));
    EXPECT_EQ(count_of(job.sheets[0], "\x1Dv0"), 0);
    const preview::Bitmap found = printed(job, spec::find_model("th230")).dots;
    const preview::Bitmap wanted = printed({draw(job.plan, by_rows)}, by_rows).dots;
    ASSERT_EQ(inked(found).most, inked(wanted).most) << shape;
    for (int y = 0, last = static_cast<int>(inked(wanted).most.y); y <= last; ++y) {
      for (int x = 0; x < wanted.width(); ++x) {
        // A dot may be added to keep a real-time command out of either.
        ASSERT_TRUE(found.black(x, y) == wanted.black(x, y) || x % 8 == 4 || y % 8 == 4)
            << shape << ' ' << x << ' ' << y;
      }
    }
  }
}

TEST(ReceiptModel, AnUnknownNameIsPointedToTheNearest) {
  for (const auto& [typed, nearest] : {std::pair{"tm-t88vi", "tm-t88v"},
                                       {"TM T20III", "tm-t20ii"},
                                       {"tm-t88ii", "tm-t88iii"},
                                       {"58mm", "generic-58"},
                                       {"80mm-printer", "generic-80"},
                                       {"zj5890k", "pos-5890"},
                                       {"citizen", "ct-s651"},
                                       {"fp100", "fp-100"},
                                       {"7475", "hp-7475a"},
                                       {"hp7440", "hp-7440a"},
                                       {"dxy-1100", "roland-dxy"},
                                       {"grbl1.1", "grbl"},
                                       {"leter", "letter"},
                                       {"pdf", "a4"}}) {
    EXPECT_THAT(refusal_of(typed, ""), HasSubstr(fmt::format("--model {}:", nearest))) << typed;
  }
  for (const char* typed : {"deskjet", "hp printer", "x", "?"}) {
    EXPECT_THAT(refusal_of(typed, ""), HasSubstr("a4 or letter")) << typed;
  }
  EXPECT_THAT(refusal_of("tm-u220", ""), HasSubstr("not square"));
}

/// The options of each command on the test page of a printer named hall.
std::vector<std::string> cures_on(const spec::Model& model) {
  const std::string text = std::regex_replace(
      printed({{draw_test_page(model, "hall")}}, model).text(), std::regex("\\s+"), " ");
  const std::regex command("mazespool printer set hall --([a-z-]+( [0-9]+)?)");
  std::vector<std::string> cures;
  for (std::sregex_iterator found(text.begin(), text.end(), command), end; found != end; ++found) {
    cures.push_back(std::regex_replace((*found)[1].str(), std::regex(" "), "="));
  }
  return cures;
}

TEST(ReceiptModel, EachCommandOnItsTestPageChangesIt) {
  for (const spec::Model& model : spec::models()) {
    if (model.has_dot_grid()) {
      const std::vector<std::string> cures = cures_on(model);
      EXPECT_GE(cures.size(), 4) << model.name;
      for (const std::string& cure : cures) {
        EXPECT_NE(model_with(model.name, cure), model) << model.name << ' ' << cure;
      }
    }
  }
}

TEST(Clone, IsToldHowToTurnOnFineAndShowsWhetherItDoubles) {
  const spec::Model clone = spec::find_model("pos-5890");
  const spec::Model quick = model_with("pos-5890", cures_on(clone).at(0));
  EXPECT_LT(render(quick, settings("age=8 seed=1")).sheets[0].bytes.size(), 8000);

  const auto rows_with_bar = [&](std::string_view model, int bytes) {
    const preview::Bitmap dots = printed({{draw_test_page(clone)}}, spec::find_model(model)).dots;
    std::vector<std::uint8_t> bar(dots.stride());
    std::fill_n(bar.begin(), bytes, 0xFF);
    int rows = 0;
    for (int y = 0; y < dots.height(); ++y) {
      rows += static_cast<int>(std::ranges::equal(dots.row(y), bar));
    }
    return rows;
  };
  EXPECT_EQ(rows_with_bar("pos-5890", 20), 32);
  EXPECT_EQ(rows_with_bar("zj-5870", 20), 16);
  EXPECT_EQ(rows_with_bar("zj-5870", 10), 8);
}

std::string lines_of(const std::string& line, int count) {
  std::string text;
  for (int nth = 0; nth < count; ++nth) {
    text += line;
  }
  return text;
}

TEST(BlockGlyph, IsTheWallOfTheBlocksStyle) {
  for (const std::string& file : {"############\n" + lines_of("#...........\n", 23),
                                  "\uFEFF████████████\r\n" + lines_of("█\r\n", 23) + "\r\n",
                                  "111111111111" + lines_of("\n100000000000", 23)}) {
    const spec::Model model = spec::find_model("tm-t88v", {{"block-glyph", {file}}});
    const preview::Bitmap dots =
        printed(render(model, settings("bare style=blocks size=3x3")), model).dots;
    for (int y = 0; y < 48; ++y) {
      for (int x = 0; x < 24; ++x) {
        ASSERT_EQ(dots.black(x, y), x % 12 == 0 || y % 24 == 0) << x << ' ' << y;
      }
    }
  }
}

TEST(BlockGlyph, ThatIsNotOneIsRefusedWithItsFault) {
  const std::string row = "#...........\n";
  for (const auto& [file, fault] : {std::pair{lines_of(row, 23), "has 23 lines"},
                                    {lines_of(row, 23) + "#............", "13 signs in line 24"},
                                    {"#..\n" + lines_of(row, 23), "3 signs in line 1"},
                                    {"#\x1B@\n" + lines_of(row, 23), "unknown sign in line 1"},
                                    {lines_of("............\n", 24), "is blank"}}) {
    const Settings corrections{{"block-glyph", {file}}};
    EXPECT_THAT(refusal_of([&] { spec::find_model("tm-t88v", corrections); }),
                testing::AllOf(HasSubstr(fault), Not(HasSubstr("\x1B"))));
  }
}

} // namespace
} // namespace mazespool::renderers
