#include "preview/plot.hpp"

#include "base/refusal.hpp"
#include "preview/inspect.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

namespace mazespool::preview {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using P = PlotPoint;

/// In graphic mode, with ; for the terminator.
std::string stream_of(std::string commands) {
  std::ranges::replace(commands, ';', '\r');
  return "\x1c%" + commands;
}

Plot plot(const std::string& commands, std::string_view model = "fa-10") {
  return read_plot(stream_of(commands), spec::find_model(model));
}

TEST(VirtualPlotter, ChainsAbsoluteAndRelativeLinesIntoStrokes) {
  const Plot drawn = plot("D2,-2,10,-2;D,10,-6.4;I-.2,0;R1,-1; I 1, 0;M5;D,5,-1;");
  ASSERT_EQ(drawn.strokes.size(), 3);
  EXPECT_THAT(drawn.strokes[0].points, ElementsAre(P{2, 2}, P{10, 2}, P{10, 6.4}, P{9.8, 6.4}));
  EXPECT_THAT(drawn.strokes[1].points, ElementsAre(P{10.8, 7.4}, P{11.8, 7.4}));
  EXPECT_THAT(drawn.strokes[2].points, ElementsAre(P{5, 0}, P{5, 1}));
  EXPECT_EQ(drawn.moves.size(), 3);
  EXPECT_THAT(drawn.faults, IsEmpty());
}

TEST(VirtualPlotter, TakesNumbersAsBasicSendsThem) {
  const Plot drawn = plot("D40.25,-20.333333,1E-05,-2.04;");
  EXPECT_THAT(drawn.strokes.at(0).points, ElementsAre(P{40.3, 20.3}, P{0, 2}));
  EXPECT_THAT(drawn.faults, IsEmpty());
  EXPECT_FALSE(drawn.in_whole_steps);
}

TEST(VirtualPlotter, ABoxThatPassesTheEdgeIsClosedThere) {
  EXPECT_THAT(plot("A10,-5,98,-25;").strokes.at(0).points,
              testing::IsSupersetOf({P{96, 5}, P{96, 25}}));
  EXPECT_THAT(plot("D90,0,102,-12;").strokes.at(0).points,
              ElementsAre(P{90, 0}, P{96, 6}, P{96, 12}));
}

TEST(VirtualPlotter, MovesItsOriginByOAndHAndF) {
  const auto start_of = [](const std::string& commands) {
    return plot(commands + "D0,0,1,0;").strokes.back().points.front();
  };
  EXPECT_EQ(start_of("O10,-20;"), (P{10, 20}));
  EXPECT_EQ(start_of("M4,-6;O;"), (P{4, 6}));
  EXPECT_EQ(start_of("M4,-30;M4,-6;H10;O2,-2;"), (P{2, 42}));
  EXPECT_EQ(start_of("M4,-30;H;"), (P{0, 0}));
  EXPECT_EQ(start_of("F2;"), (P{0, 9.6}));
  EXPECT_EQ(start_of("M4,-30;\x1c%"), (P{0, 34.8}));
}

TEST(VirtualPlotter, DrawsRectanglesAndCounterClockwiseArcs) {
  EXPECT_THAT(plot("A1,-1,3,-4;").strokes[0].points,
              ElementsAre(P{1, 1}, P{3, 1}, P{3, 4}, P{1, 4}, P{1, 1}));
  const std::vector<P> arc = plot("C20,-20,10,0,90;").strokes[0].points;
  EXPECT_EQ(arc.front(), (P{30, 20}));
  EXPECT_EQ(arc.back(), (P{20, 10}));
  for (const P point : arc) {
    EXPECT_NEAR(std::hypot(point.x - 20, point.y - 20), 10, 0.1);
  }
  EXPECT_NEAR(plot("M20,-20;C,10;").ink.value, 62.8, 0.3);
}

TEST(VirtualPlotter, DrawsMarksAxesStripesAndThePenTest) {
  EXPECT_THAT(plot("M10,-10;N1;").strokes[0].points, ElementsAre(P{9.2, 10}, P{10.8, 10}));
  EXPECT_EQ(plot("O0,-10;X1,5,4;").strokes[0].points.back(), (P{20, 10}));
  const Plot stripes = plot("M10,-10;G1,8,-6,2;");
  ASSERT_EQ(stripes.strokes.size(), 3);
  EXPECT_THAT(stripes.strokes[0].points, ElementsAre(P{10, 12}, P{18, 12}));
  const Plot test = plot("@;");
  ASSERT_EQ(test.strokes.size(), 4);
  EXPECT_EQ(test.strokes[3].pen, 3);
}

TEST(VirtualPlotter, DashesOnlyLinesOfDAndI) {
  const Plot drawn = plot("L2;B3.2;I10,0;A1,-1,3,-4;");
  EXPECT_EQ(drawn.strokes[0].line_type, 2);
  EXPECT_EQ(drawn.strokes[0].dash_pitch, Millimetres(3.2));
  EXPECT_EQ(drawn.strokes[1].line_type, 0);
}

TEST(VirtualPlotter, WritesTextAndMovesThePenPastIt) {
  const Plot drawn = plot("J1;S2;M10,-10;P a,b;Q1;Z0,0;Pc;Q0;Y1;Pd;I1,0;");
  ASSERT_EQ(drawn.texts.size(), 3);
  EXPECT_EQ(drawn.texts[0].text, " a,b");
  EXPECT_EQ(drawn.texts[0].pen, 1);
  EXPECT_EQ(drawn.texts[0].letter_height, Millimetres(3.6));
  EXPECT_EQ(drawn.texts[1].at, (P{24.4, 10}));
  EXPECT_EQ(drawn.strokes[0].points[0], (P{24.4, 10 + 2.4 + 3.6}));
}

TEST(VirtualPlotter, WritesAndWrapsInCharacterModeAndLetsAnEscapedCommandThrough) {
  const Plot drawn = read_plot(std::string(42, 'x') + "\r\n\x1bJ3\rD0", spec::find_model("fa-10"));
  ASSERT_EQ(drawn.texts.size(), 3);
  EXPECT_EQ(drawn.texts[1].text, "xx");
  EXPECT_EQ(drawn.texts[2].text, "D0");
  EXPECT_EQ(drawn.texts[2].pen, 3);
  EXPECT_THAT(drawn.strokes, IsEmpty());
}

TEST(VirtualPlotter, ReportsWhatTheDeviceWouldObjectToWithItsOffset) {
  const std::vector<std::tuple<std::string, std::size_t, const char*>> cases{
      {"J1;K5;", 5, "C-ERR"},
      {"J4;", 2, "P-ERR: J: a parameter is out of range"},
      {"I1000,0;", 2, "not a number"},
      {"I1.2.5,0;", 2, "not a number"},
      {"D1,-1,2;", 2, "missing"},
      {"C9,-9,.2;", 2, "radius"},
      {"\x1cx", 2, "M-ERR"},
      {"I96,0;I.2,0;", 8, "sideways"},
      {"I0,1;", 2, "above"},
      {"M0,-300;M0,-100;M0,-99.8;", 18, "more than 200 mm"},
      {"R0,-999;R0,-999;R0,-999;R0,-999;R0,-999;R0,-999;R0,-999;", 50, "O-ERR"},
      {"M" + std::string(64, ' ') + ";", 2, "over 64 bytes"},
      {"P\xE9;", 2, "ASCII"},
      {"J1;I1,0", 5, "terminator"}};
  for (const auto& [commands, offset, words] : cases) {
    const Plot drawn = plot(commands);
    ASSERT_EQ(drawn.faults.size(), 1) << commands;
    EXPECT_EQ(drawn.faults[0].offset, offset) << commands;
    EXPECT_THAT(drawn.faults[0].what, HasSubstr(words));
  }
  EXPECT_THAT(plot("I0,-240;", "fp-100").faults, IsEmpty());
  EXPECT_THAT(plot("I0,-240.2;", "fp-100").faults.at(0).what, HasSubstr("end of the sheet"));
}

TEST(VirtualPlotter, WritesAnErrorOnThePaper) {
  EXPECT_EQ(plot("K;").texts.at(0).text, "C-ERR");
}

TEST(VirtualPlotter, FindsWhereCommandsEnd) {
  EXPECT_THAT(plot("J1;I1,0;\x1c.").boundaries, ElementsAre(2, 5, 10, 12));
}

TEST(VirtualPlotter, RefusesKilometresOfPaperOrInk) {
  EXPECT_THAT([] { plot("S9;F999;F999;"); },
              testing::ThrowsMessage<Refusal>(HasSubstr("64 megapixels")));
  EXPECT_THROW(plot("G1,999,-999,.2;"), Refusal);
}

TEST(Estimate, FollowsThePlotTimeModel) {
  // 104 mm and 52 mm on the longer axis at 52 mm/s, one stroke, and one change of pen.
  const Estimate estimate =
      inspect(stream_of("M39,-104;J2;I-39,-52;"), spec::find_model("fa-10")).estimate;
  EXPECT_DOUBLE_EQ(estimate.seconds, 2 + 1 + 0.1 + 2);
  EXPECT_DOUBLE_EQ(estimate.ink.value, 65);
  EXPECT_EQ(describe({.ink = Millimetres(2040), .seconds = 283.6}, spec::find_model("fp-100")),
            "about 4 min 44 s to plot, 2.0 m of ink");
}

} // namespace
} // namespace mazespool::preview
