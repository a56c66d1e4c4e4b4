// Plotters with a fixed area: HP-GL, GRBL, and the SVG for all others.

#include "base/text.hpp"
#include "renderers/spec/plotters.hpp"
#include "tests/bench/plot_floor.hpp"
#include "tests/renderers/plotted_lines.hpp"
#include "tests/renderers/rendering.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/usable_models.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>
#include <sstream>

namespace mazespool::renderers {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::array kModels{"hp-7475a", "hp-7440a", "roland-dxy", "grbl"};
constexpr std::array kShapes{"shape=square", "shape=hex", "shape=triangle", "shape=circle",
                             "shape=circle mask=heart size=14x14"};

spec::Model model_with(std::string_view name, const std::string& corrections) {
  return spec::find_model(name,
                          spec::merge_overrides(test::setup_for(name), settings(corrections)));
}

preview::Plot plotted(const spec::Sheet& sheet, const spec::Model& model) {
  preview::Plot plot = preview::read_plot(sheet.bytes, model);
  for (const preview::Fault& fault : plot.faults) {
    ADD_FAILURE() << "byte " << fault.offset << ": " << fault.what;
  }
  return plot;
}

preview::Plot plotted(const spec::Model& model, const std::string& words) {
  return plotted(render(model, settings(words)).sheets.at(0), model);
}

std::set<int> pens_of(const preview::Plot& plot) {
  std::set<int> pens;
  for (const preview::PlotStroke& stroke : plot.strokes) {
    pens.insert(stroke.pen);
  }
  return pens;
}

/// Every wall is there, and there is no ink left over for anything else.
void expect_maze(const Lines& drawn, const spec::MazeRecord& maze) {
  ASSERT_FALSE(drawn.empty());
  const Lines walls = walls_at(maze, drawn.bounds());
  EXPECT_LT(widest_miss(walls, drawn), 0.25);
  EXPECT_NEAR(ink_of(drawn) / ink_of(walls), 1, 0.004);
}

TEST(BedPlot, EveryShapeIsReadBackFromEachLanguage) {
  for (int seed = 0; const char* name : kModels) {
    for (const char* shape : kShapes) {
      SCOPED_TRACE(fmt::format("{} {}", name, shape));
      const RenderedJob job = render(name, fmt::format("bare {} seed={}", shape, ++seed));
      expect_maze(lines_of(plotted(job.sheets[0], test::usable_model(name))), job.mazes[0]);
    }
  }
}

/// As hp2xx draws it, turned a quarter to the right so that the sheet stands upright.
Lines drawn_by_hp2xx(const std::string& bytes) {
  const test::Scratch scratch;
  test::write_file(scratch / "plot", bytes);
  test::Process hp2xx(
      {"hp2xx", "-q", "-t", "-m", "gpt", "-f", scratch / "points", scratch / "plot"},
      scratch / "log");
  EXPECT_EQ(hp2xx.wait(), 0);
  Lines lines;
  bool down = false;
  Point pen;
  std::istringstream points(test::read_file(scratch / "points"));
  for (std::string line; std::getline(points, line);) {
    down = (down || line == "#PD") && line != "#PU";
    if (Point upward; std::istringstream(line) >> upward.x >> upward.y) {
      const Point from = std::exchange(pen, {upward.y, upward.x});
      if (down) {
        lines.add(Segment{from, pen});
      }
    }
  }
  return lines;
}

TEST(BedPlot, Hp2xxDrawsTheSameMazeNotMirrored) {
  for (int seed = 0; const char* name : {"hp-7475a", "hp-7440a", "roland-dxy"}) {
    for (const char* shape : kShapes) {
      SCOPED_TRACE(fmt::format("{} {}", name, shape));
      const RenderedJob job = render(name, fmt::format("bare {} seed={}", shape, ++seed));
      expect_maze(drawn_by_hp2xx(job.sheets[0].bytes), job.mazes[0]);
    }
  }
}

/// Straight from the numbers of a maze without arcs, as they lie on the bed with y upward.
Lines drawn_by_gcode(std::string_view bytes, Point (*on_sheet)(Point)) {
  Lines lines;
  Point pen;
  for (const std::string_view line : split(bytes, '\n')) {
    const Point from = pen;
    for (const auto& [letter, number] : {std::pair{'X', &pen.x}, {'Y', &pen.y}}) {
      if (const std::size_t at = line.find(letter); at != std::string_view::npos) {
        *number = std::stod(std::string(line.substr(at + 1)));
      }
    }
    if (line.starts_with("G1") && pen != from) {
      lines.add(Segment{on_sheet(from), on_sheet(pen)});
    }
  }
  return lines;
}

TEST(BedPlot, AGrblSheetStandsUprightOnATallBedAndLiesOnAWideOne) {
  const RenderedJob tall =
      render(model_with("grbl", "width=100 length=150"), settings("bare seed=1"));
  expect_maze(drawn_by_gcode(tall.sheets[0].bytes, [](Point bed) { return Point{bed.x, -bed.y}; }),
              tall.mazes[0]);
  const RenderedJob wide =
      render(model_with("grbl", "width=150 length=100"), settings("bare seed=2"));
  expect_maze(drawn_by_gcode(wide.sheets[0].bytes, [](Point bed) { return Point{bed.y, bed.x}; }),
              wide.mazes[0]);
}

TEST(BedPlot, WholeWorksheetsAndTestPagesStayWithinEachArea) {
  const std::vector<std::pair<const char*, const char*>> setups{
      {"hp-7475a", "paper=letter"},    {"hp-7475a", "paper=a3"},
      {"hp-7440a", "paper=letter"},    {"hp-7440a", "arcs"},
      {"roland-dxy", "paper=tabloid"}, {"grbl", "paper=a5 home"},
      {"grbl", "width=300 length=180"}};
  for (int seed = 0; const auto& [name, corrections] : setups) {
    const spec::Model model = model_with(name, corrections);
    for (const char* words : {"for=Łukasz:6 shape=circle", "for=美咲:8 quest=sums",
                              "mask=cat shape=hex", "weave=50", "kind=walk", "kind=arcade",
                              "size=12x12 style=outline", "shape=circle size=8x8 cell=14"}) {
      SCOPED_TRACE(fmt::format("{} {} {}", name, corrections, words));
      const preview::Plot plot = plotted(model, fmt::format("{} solution seed={}", words, ++seed));
      EXPECT_FALSE(plot.danger);
      EXPECT_GT(plot.ink.value, 500);
    }
    const Box corners = lines_of(plotted(draw_test_page(model), model)).bounds();
    EXPECT_NEAR(corners.size().x, model.width.value, 0.03);
    EXPECT_NEAR(corners.size().y, model.length.value_or(Millimetres(0)).value, 0.03);
  }
}

TEST(BedPlot, ArcsAreTrueAndGoEitherWayWhereTheMachineHasThem) {
  const auto bytes = [](const spec::Model& model) {
    return render(model, settings("bare shape=circle seed=1")).sheets[0].bytes;
  };
  for (const spec::Model& model : {model_with("hp-7475a", ""), model_with("hp-7440a", "arcs")}) {
    EXPECT_THAT(bytes(model), testing::ContainsRegex("AA[0-9]+,[0-9]+,-[0-9]"));
    EXPECT_THAT(bytes(model), testing::ContainsRegex("AA[0-9]+,[0-9]+,[0-9]"));
  }
  EXPECT_THAT(bytes(model_with("grbl", "")),
              testing::AllOf(HasSubstr("\nG2X"), HasSubstr("\nG3X")));
  EXPECT_THAT(bytes(model_with("hp-7440a", "")), Not(HasSubstr("AA")));
}

TEST(BedPlot, SquareMazesTakeWithinTwoPercentOfTheFloor) {
  for (int seed = 0; const char* name : kModels) {
    for (const char* maze : {"size=15x15", "size=20x26 algorithm=kruskal", "age=8"}) {
      const PlotTimes times =
          time_plot(test::usable_model(name), fmt::format("{} seed={}", maze, ++seed));
      EXPECT_THAT(times.seconds / times.floor, testing::DoubleNear(1.009, 0.011)) << name << maze;
    }
  }
}

TEST(BedPlot, AUsersTextNeverReachesTheMachine) {
  const Settings title{{"title", {"?!~$H;SP9;G10"}}, {"seed", {"1"}}};
  const std::string gcode = render(model_with("grbl", ""), title).sheets[0].bytes;
  for (const std::string_view line : split(gcode, '\n')) {
    EXPECT_EQ(line.find_first_not_of("GXYZIJF-.0123456789"), std::string_view::npos) << line;
    EXPECT_LT(line.size(), 80);
  }
  EXPECT_THAT(render(model_with("hp-7475a", ""), title).sheets[0].bytes,
              Not(testing::AnyOf(HasSubstr("LB"), HasSubstr("SP9"))));
}

TEST(BedPlot, HpglChoosesItsPaperAndSpeedAndPutsThePenAway) {
  const std::string bytes =
      render(model_with("hp-7475a", "paper=A3 speed=150"), {}).sheets[0].bytes;
  EXPECT_THAT(bytes,
              testing::AllOf(testing::StartsWith("IN;PS0;VS15;SP1;"), testing::EndsWith("SP0;")));
}

TEST(Pens, FewerPensShareTheWorkAndOneDashesTheRoute) {
  for (const char* name : {"fp-100", "hp-7475a"}) {
    const auto with = [&](int pens) {
      return plotted(model_with(name, fmt::format("pens={}", pens)), "size=8x8 seed=1 solution");
    };
    EXPECT_EQ(pens_of(with(4)), (std::set{0, 1, 3}));
    EXPECT_EQ(pens_of(with(2)), (std::set{0, 1}));
    EXPECT_EQ(pens_of(with(1)), std::set{0});
    double route = 0;
    for (const preview::PlotStroke& stroke : with(4).strokes) {
      route += stroke.pen == 3 ? ink_of(lines_of({.strokes = {stroke}})) : 0;
    }
    EXPECT_NEAR((with(4).ink - with(1).ink).value / route, 0.5, 0.05) << name;
  }
}

TEST(PlotterSetup, RefusesWhatCouldHarmTheMachineAndSaysWhatWorks) {
  const auto refusal = [](std::string_view name, const Settings& changes) {
    return refusal_of(
        [&] { spec::find_model(name, spec::merge_overrides(test::setup_for(name), changes)); });
  };
  EXPECT_THAT(refusal_of([] { spec::find_model("grbl", settings("paper=a4")); }),
              HasSubstr("--pen-up"));
  EXPECT_THAT(refusal("hp-7440a", settings("paper=a3")), HasSubstr("a4, letter"));
  EXPECT_THAT(refusal("hp-7475a", settings("pens=7")), HasSubstr("1 to 6"));
  EXPECT_THAT(refusal("hp-7475a", settings("pen-up=M5")), HasSubstr("does not apply"));
  for (const char* command : {"G0 X5", "G10 L20 P1 Z0", "$X", "M3 S9 !", "G91 G0 Z1", "G1 Z0", "Z3",
                              "M3; G4 P200", "G4", "", "G28.1", "M3 S1e3"}) {
    EXPECT_THAT(refusal("grbl", {{"pen-down", {command}}}), HasSubstr("--pen-down")) << command;
  }
  const spec::Model servo = spec::find_model(
      "grbl",
      {{"paper", {"a4"}}, {"pen-up", {"m5 (up!)\r\n"}}, {"pen-down", {"M03 S90.0; G4 P.2"}}});
  EXPECT_EQ(servo.plotter().pen_commands, (spec::PenCommands{"M5\n", "M3S90\nG4P0.2\n"}));
  const RenderedJob job = render(servo, settings("bare size=6x6 seed=1"));
  expect_maze(lines_of(plotted(job.sheets[0], servo)), job.mazes[0]);
}

/// SVG's own rule for an arc of less than half a turn.
void add_svg_arc(Point from, Point to, double radius, bool clockwise, Lines& lines) {
  const Point chord = to - from;
  const double half = length_of(chord) / 2;
  const double rise = std::sqrt(std::max(radius * radius - half * half, 0.0)) / (2 * half);
  const Arc circle{(from + to) * 0.5 + Point{-chord.y, chord.x} * (clockwise ? rise : -rise),
                   radius};
  const double start = std::atan2(from.y - circle.centre.y, from.x - circle.centre.x);
  const double angle = 2 * std::asin(std::min(half / radius, 1.0)) * (clockwise ? 1 : -1);
  for (int part = 0; part < 24; ++part) {
    lines.add(
        Segment{circle.at(start + angle * part / 24), circle.at(start + angle * (part + 1) / 24)});
  }
}

Lines drawn_by_svg(std::string_view svg) {
  Lines lines;
  for (const std::string_view element : split(svg, '\n')) {
    std::istringstream path(
        std::string(element.starts_with("<path d=\"") ? element.substr(9) : ""));
    Point pen;
    for (char step = 0; path >> step && step != '"';) {
      std::array<double, 5> arc{};
      for (double& number : std::span(arc).first(step == 'A' ? 5 : 0)) {
        path >> number;
      }
      const Point from = pen;
      path >> pen.x >> pen.y;
      if (step == 'A') {
        add_svg_arc(from, pen, arc[0], arc[4] == 1, lines);
      } else if (step == 'L') {
        lines.add(Segment{from, pen});
      }
    }
  }
  return lines;
}

TEST(StrokeSvg, HoldsEveryShapeAtTrueSize) {
  const spec::Model model = spec::any_plotter();
  for (int seed = 0; const char* shape : kShapes) {
    SCOPED_TRACE(shape);
    const RenderedJob job = render(model, settings(fmt::format("bare {} seed={}", shape, ++seed)));
    expect_maze(drawn_by_svg(draw_one(job.plan, model, {.as_strokes = true})), job.mazes[0]);
  }
  const RenderedJob job = render(model, settings("bare size=5x4 cell=10"));
  EXPECT_EQ(drawn_by_svg(draw_one(job.plan, model, {.as_strokes = true})).bounds().size(),
            (Point{50, 40}));
}

TEST(StrokeSvg, IsAWholeWorksheetOfStrokesWithALayerForEachPen) {
  const spec::Model model = spec::corrected(spec::any_plotter(), settings("paper=letter"));
  const RenderedJob job = render(model, settings("for=Mia:6 mask=cat solution seed=1"));
  const std::string svg = draw_one(job.plan, model, {.as_strokes = true});
  EXPECT_THAT(
      svg,
      HasSubstr(R"(width="215.90mm" height="279.40mm" viewBox="0 0 215.90 279.40" fill="none")"));
  std::vector<std::string_view> others = split(svg, '\n');
  std::erase_if(others, [](std::string_view line) {
    return line.starts_with("<path d=") || line.size() < 7;
  });
  EXPECT_THAT(others, testing::ElementsAre(HasSubstr("<svg"), HasSubstr("\"1 black\""),
                                           HasSubstr("\"2 blue\""), HasSubstr("\"3 red\"")));
  EXPECT_NEAR(ink_of(drawn_by_svg(svg)) / plotted(job.sheets[0], model).ink.value, 1, 0.01);
}

} // namespace
} // namespace mazespool::renderers
