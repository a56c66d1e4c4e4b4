#include "maze/code.hpp"
#include "maze/figure.hpp"
#include "tests/maze/recipes.hpp"
#include "tests/renderers/receipt_reading.hpp"
#include "tests/renderers/rendering.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace mazespool::renderers {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class ReceiptStyle : public testing::TestWithParam<std::string_view> {};

TEST_P(ReceiptStyle, EveryModelPrintsTheMazeThatWasMade) {
  int seed = 0;
  for (const spec::Model& model : spec::models()) {
    for (const std::string_view size : {"1x1", "1x4", "4x1", "2x2", "3x5", "5x3", "7x9"}) {
      if (model.has_dot_grid() && (model.name != "th230" || GetParam() == "raster")) {
        const std::string words =
            fmt::format("bare style={} size={} seed={}", GetParam(), size, ++seed);
        const RenderedJob job = render(model.name, words);
        const maze::TileMap made = tiles_of(job.mazes[0]);
        EXPECT_EQ(read_back(printed(job, model), *spec::kStyles.find(GetParam()), made), made)
            << model.name << ' ' << words;
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, ReceiptStyle,
                         testing::Values("blocks", "lines", "double", "fine", "raster"),
                         [](const auto& style) { return std::string(style.param); });

TEST(Receipt, BoxCharactersJoinUpAsTheWallsDo) {
  const auto text_in = [](const std::string& style) {
    const spec::Model model = spec::find_model("tm-t88v");
    return printed(render(model, {{"from", {"# ###\n#   #\n### #\n#   #\n### #\n"}},
                                  {"style", {style}},
                                  {"bare", {"true"}}}),
                   model)
        .text();
  };
  EXPECT_THAT(text_in("lines"), HasSubstr("│ ──┐\n│   │\n├── │\n│   │\n└── │"));
  EXPECT_THAT(text_in("double"), HasSubstr("║ ══╗\n║   ║\n╠══ ║\n║   ║\n╚══ ║"));
}

TEST(Receipt, TheVintageSizesFitATmT88v) {
  EXPECT_EQ(inked(printed("tm-t88v", "bare size=10x15 style=blocks").dots).size(),
            (Point{21 * 24 - 1, 31 * 24 - 1}));
  const preview::PrintedCharacter last =
      printed("tm-t88v", "bare size=20x15 style=lines").characters.back();
  EXPECT_EQ((maze::Tile{last.x, last.y}), (maze::Tile{40 * 12, 30 * 24}));
}

TEST(Receipt, FineIsTheSamePictureAsRasterInFewerBytes) {
  // The last of these needs more pieces than there are slots.
  for (const std::string maze :
       {"size=20x30 cell=3.39", "size=9x12 cell=6.8 solution", "size=14x60 cell=4.4"}) {
    const RenderedJob fine = render("tm-t88v", "bare seed=1 style=fine " + maze);
    const RenderedJob raster = render(spec::find_model("tm-t88v", settings("no-double-size")),
                                      settings("bare seed=1 style=raster " + maze));
    const preview::Bitmap from_fine = printed(fine, spec::find_model("tm-t88v")).dots;
    const preview::Bitmap from_raster = printed(raster, spec::find_model("tm-t88v")).dots;
    const Point corner = inked(from_fine).most;
    ASSERT_EQ(corner, inked(from_raster).most) << maze;
    for (int y = 0; y <= corner.y; ++y) {
      ASSERT_TRUE(std::ranges::equal(from_fine.row(y), from_raster.row(y)))
          << maze << ", row " << y;
    }
    EXPECT_LT(fine.sheets[0].bytes.size(), raster.sheets[0].bytes.size() / 2) << maze;
  }
}

TEST(Receipt, ATwentyByThirtyMazeTakesAtMost1600Bytes) {
  EXPECT_LE(render("tm-t88v", "bare size=20x30 seed=9").sheets[0].bytes.size(), 1600);
}

TEST(Receipt, HexagonsAndTrianglesRepeatTheirPiecesToo) {
  for (const std::string shape : {"hex", "triangle"}) {
    for (int level = 3; level <= spec::kTopLevel; ++level) {
      const std::string words = fmt::format("bare seed=1 shape={} level={}", shape, level);
      const RenderedJob job = render("tm-t88v", words);
      const preview::Bitmap dots = printed(job, spec::find_model("tm-t88v")).dots;
      EXPECT_LT(job.sheets[0].bytes.size(), dots.stride() * dots.height() / 5) << words;
    }
  }
}

TEST(Receipt, ClonesGetRastersAndNoCut) {
  const RenderedJob job = render("pos-5890", "seed=1");
  EXPECT_THAT(job.sheets[0].bytes, testing::Not(HasSubstr("\x1B%")));
  EXPECT_THAT(printed(job, spec::find_model("pos-5890")).cuts, IsEmpty());
  EXPECT_EQ(printed("tm-t88v", "seed=1").cuts.size(), 1);
}

TEST(Receipt, OverridesChangeWhatIsSent) {
  const spec::Model narrow =
      spec::find_model("tm-t88v", settings("width=360 no-cutter no-custom-characters"));
  const RenderedJob job = render(narrow, settings("seed=1"));
  EXPECT_THAT(printed(job, narrow).cuts, IsEmpty());
  EXPECT_EQ(job.mazes[0].description, "7x11 maze");
  EXPECT_THAT(refusal_of([&] { render(narrow, settings("style=blocks")); }),
              HasSubstr("raster or lines or double"));
}

TEST(Receipt, NoPictureHoldsARealTimeCommand) {
  for (int seed = 0; seed < 12; ++seed) {
    const std::string words = fmt::format("shape=any solution cell=2.2 title=Łukasz seed={}", seed);
    const std::string bytes =
        render(seed % 2 == 0 ? "tm-t20ii" : "generic-80", words).sheets[0].bytes;
    for (const std::string_view command : {"\x10\x04", "\x10\x05", "\x10\x14"}) {
      EXPECT_EQ(bytes.find(command), std::string::npos) << words;
    }
  }
}

TEST(Receipt, ATitleStaysText) {
  const spec::Model model = spec::find_model("tm-t88v");
  const preview::Receipt receipt =
      printed(render(model, {{"title", {"a\x1DV\x01\x1B@b\nZoe\xCC\x88"}}}), model);
  EXPECT_THAT(receipt.text(), HasSubstr("V"));
  EXPECT_THAT(receipt.text(), HasSubstr("Zoë"));
  EXPECT_EQ(receipt.cuts.size(), 1);
}

TEST(Receipt, WhatThePrintersFontLacksIsDrawnAndWhatNoFontHasIsRefused) {
  for (const std::string name : {"Łukasz", "美咲", "민준", "आरव", "ليلى"}) {
    const preview::Receipt receipt = printed("tm-t88v", "title=" + name);
    EXPECT_LT(inked(receipt.dots).least.y, receipt.characters.front().y) << name;
  }
  EXPECT_THAT(refusal_of("tm-t88v", "title=a\U0010FFFDb"), HasSubstr("U+10FFFD"));
}

TEST(Receipt, ASheetCanBeGivenUpAtEveryBoundaryAndResynchronizedAtEveryByte) {
  const spec::Model model = spec::find_model("tm-t88v");
  const spec::Sheet sheet = render("tm-t88v", "size=3x3 cell=5 seed=1").sheets[0];
  for (const std::uint32_t boundary : sheet.boundaries) {
    const preview::Receipt stub =
        preview::read_receipt(sheet.bytes.substr(0, boundary) + sheet.abort, model);
    EXPECT_THAT(stub.faults, IsEmpty()) << boundary;
  }
  const spec::Sheet next = render("tm-t88v", "size=2x2 style=lines title=Next").sheets[0];
  for (std::size_t broken_at = 0; broken_at < sheet.bytes.size(); broken_at += 7) {
    EXPECT_THAT(
        preview::read_receipt(sheet.bytes.substr(0, broken_at) + sheet.resync + next.bytes, model)
            .text(),
        testing::EndsWith(preview::read_receipt(next.bytes, model).text()))
        << broken_at;
  }
}

TEST(Receipt, TheTestPagesBoardsMoveOneDotALine) {
  const spec::Model model = spec::find_model("tm-t88v");
  const preview::Bitmap dots = printed({{draw_test_page(model)}}, model).dots;
  const int first = static_cast<int>(inked(dots).least.y);
  for (const int side : {1, 2}) {
    const int top = first + (side - 1) * 13 * 24;
    for (int line = 0; line < 12; ++line) {
      for (int x = line; x < 504; ++x) {
        const bool dark = ((x - line) / (12 * side) + line / side) % 2 == 0;
        ASSERT_EQ(dots.black(x, top + 24 * line + x % 24), dark) << side << ' ' << line << ' ' << x;
      }
    }
  }
}

/// The printed dots of a bare maze, on which passages can be plugged and regions flooded.
class PaperMaze {
public:
  explicit PaperMaze(const maze::Recipe& recipe)
      : puzzle_(build(recipe)),
        dots_(printed("tm-t88v", fmt::format("bare style=raster cell={} code={}",
                                             kCell * 25.4 / 180, short_code(recipe)))
                  .dots) {
    const Point door = on_grid(
        [&](const auto& grid) { return grid.wall_middle(maze().start.cell, maze().start.side); });
    shift_ = figure_of(puzzle_, maze::Walls::centre, false).start.at - door;
  }

  [[nodiscard]] const maze::Maze& maze() const { return puzzle_.maze; }

  void plug(maze::Gap gap) {
    Lines wall;
    on_grid([&](const auto& grid) { grid.add_wall(gap.cell, gap.side, wall); });
    for (int step = 0; step <= 2 * kCell; ++step) {
      const double along = step / (2.0 * kCell);
      const maze::Tile dot =
          dot_at(wall.arcs.empty()
                     ? wall.segments[0].from * along + wall.segments[0].to * (1 - along)
                     : wall.arcs[0].at(std::lerp(wall.arcs[0].start, wall.arcs[0].end, along)));
      dots_.fill(std::max(dot.x - 1, 0), std::max(dot.y - 1, 0), 3, 3);
    }
  }

  /// In how many white regions the cells' middles lie; 0 if one of them is open to the outside.
  [[nodiscard]] int regions() const {
    preview::Bitmap filled = dots_;
    int count = 0;
    for (const maze::Cell cell : maze().cells.list()) {
      std::vector<maze::Tile> pending{
          dot_at(on_grid([&](const auto& grid) { return grid.centre(cell); }))};
      if (!filled.black(pending[0].x, pending[0].y)) {
        ++count;
      }
      while (!pending.empty()) {
        const auto [x, y] = pending.back();
        pending.pop_back();
        if (x < 0 || y < 0 || x >= filled.width() || y >= filled.height()) {
          return 0;
        }
        if (!filled.black(x, y)) {
          filled.blacken(x, y);
          pending.insert(pending.end(), {{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}});
        }
      }
    }
    return count;
  }

private:
  static constexpr int kCell = 14;

  template <class Use>
  std::invoke_result_t<Use, maze::SquareGrid> on_grid(Use use) const {
    return std::visit(use, maze().grid);
  }

  [[nodiscard]] maze::Tile dot_at(Point point) const {
    const Point dot = (point + shift_) * kCell;
    return {static_cast<int>(dot.x + 1), static_cast<int>(dot.y + 1)};
  }

  maze::Puzzle puzzle_;
  preview::Bitmap dots_;
  Point shift_;
};

TEST(Receipt, InEveryShapeThePrintedDotsLeadFromDoorToDoorAndNoWallLeaks) {
  for (const maze::Recipe& recipe : maze::every_combination({9, 7}, 500)) {
    SCOPED_TRACE(short_code(recipe));
    PaperMaze paper(recipe);
    EXPECT_EQ(paper.regions(), 0);
    paper.plug(paper.maze().start);
    EXPECT_EQ(paper.regions(), 0);
    paper.plug(paper.maze().finish);
    EXPECT_EQ(paper.regions(), 1);
    const std::vector<maze::Cell> cells = paper.maze().cells.list();
    for (const maze::Cell cell : cells) {
      maze::for_each_side(paper.maze().cells.open_sides(cell),
                          [&](int side) { paper.plug({cell, side}); });
    }
    EXPECT_EQ(paper.regions(), std::ssize(cells));
  }
}

} // namespace
} // namespace mazespool::renderers
