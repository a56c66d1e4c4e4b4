// The HP-GL and G-code interpreters, on streams as other software writes them.

#include "preview/plot.hpp"
#include "tests/support/usable_models.hpp"

#include <gmock/gmock.h>

#include <numbers>

namespace mazespool::preview {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

Plot plot_on(std::string_view model, std::string_view bytes) {
  return read_plot(bytes, test::usable_model(model));
}

auto is_fault(std::size_t offset, const std::string& words) {
  return testing::AllOf(Field(&Fault::offset, offset), Field(&Fault::what, HasSubstr(words)));
}

TEST(Hpgl, ReadsInstructionsHoweverTheyAreSpacedAndEnded) {
  for (const char* bytes : {"IN;SP2;PU400,800;PD800,800,800,1200;PU;",
                            "\x1b.I81;;17:\x1b.(in\r\nsp 2 pu 400 800\r\npdPR+400+0,0,400.0;PU\n",
                            "SP2;IP0,0,4000,4000;SC0,100,0,100;PA10,20;PD20,20,20,30;"}) {
    const Plot plot = plot_on("roland-dxy", bytes);
    EXPECT_THAT(plot.faults, IsEmpty()) << bytes;
    ASSERT_EQ(plot.strokes.size(), 1) << bytes;
    EXPECT_EQ(plot.strokes[0].pen, 1);
    EXPECT_THAT(plot.strokes[0].points,
                ElementsAre(PlotPoint{20, 10}, PlotPoint{20, 20}, PlotPoint{30, 20}));
  }
}

TEST(Hpgl, DrawsArcsCirclesFramesAndLabels) {
  const Plot plot =
      plot_on("roland-dxy", "SP1;PA2000,2000;CI400;ER400,400;PD;AR-400,0,90;PU;DT#;LBHi; there#");
  EXPECT_THAT(plot.faults, IsEmpty());
  EXPECT_NEAR(plot.ink.value, 20 * std::numbers::pi + 40 + 5 * std::numbers::pi, 0.1);
  ASSERT_EQ(plot.texts.size(), 1);
  EXPECT_EQ(plot.texts[0].text, "Hi; there");
  EXPECT_NEAR(plot.texts[0].at.x, 60, 1e-6);
  EXPECT_NEAR(plot.texts[0].at.y, 40, 1e-6);
}

TEST(Hpgl, TimesInkAlongItsLineAndTravelByItsLongerSide) {
  EXPECT_NEAR(plot_on("roland-dxy", "SP1;PU1680,840;VS10;PD;PR1200,1600;PU;SP2;").seconds,
              42.0 / 420 + 0.1 + 50.0 / 100 + 2, 1e-9);
}

TEST(Hpgl, ReportsWhatThePlotterWouldObjectTo) {
  EXPECT_THAT(plot_on("hp-7475a", "PD;SP7;PS0;XY1;PU0,9000;PA1;PR5").faults,
              ElementsAre(is_fault(0, "without a pen"), is_fault(3, "no pen 7"),
                          is_fault(7, "paper"), is_fault(11, "XY"), is_fault(15, "beyond"),
                          is_fault(24, "parameters"), is_fault(28, "terminator")));
  EXPECT_THAT(plot_on("hp-7440a", "SP1;CI40;").faults,
              ElementsAre(is_fault(4, "does not know CI")));
}

TEST(Gcode, FollowsModesUnitsAndThePenOfItsOwner) {
  const Plot plot =
      plot_on("grbl", "%\r\ng21 (metric)\r\nG0 X10 Y+10\r\nG1 Z-0.5 F600 ; down\r\nX20\r\n"
                      "G91 G20 Y1\r\nG90 G21 G3 X20 Y45.4 J5\r\nG0 Z5\r\nG4 P2\r\nX0 Y0\r\n");
  EXPECT_THAT(plot.faults, IsEmpty());
  ASSERT_EQ(plot.strokes.size(), 1);
  EXPECT_EQ(plot.strokes[0].points[0], (PlotPoint{10, 287}));
  EXPECT_NEAR(plot.ink.value, 10 + 25.4 + 5 * std::numbers::pi, 0.05);
  EXPECT_NEAR(plot.seconds, plot.ink.value / 10 + (10 + 45.4) / 40 + 0.1 + 2, 1e-9);
}

TEST(Gcode, FindsWhatCouldHarmTheMachine) {
  const std::vector<std::pair<const char*, const char*>> dangers{
      {"G0 X211\nX0\n", "leave the bed"},
      {"G2 X0 Y0 I1 F100\n", "leave the bed"},
      {"G10 L20 P1 X0\n", "stored settings"},
      {"$100=80\n", "stored settings"},
      {"G28\n", "cannot follow G28"},
      {"G92 X5\n", "corner"},
      {"(Hello!)\n", "at once"},
      {"G0 X5\n", "G0 X0 Y0"},
      {"<svg>\n", "not G-code"}};
  for (const auto& [bytes, words] : dangers) {
    EXPECT_THAT(plot_on("grbl", bytes).danger.value_or(Fault()).what, HasSubstr(words)) << bytes;
  }
  const Plot refused = plot_on("grbl", "G1 X5\nG2 X5 I1 F100\n");
  EXPECT_THAT(refused.faults, ElementsAre(is_fault(0, "error 22"), is_fault(6, "error 33")));
  EXPECT_FALSE(refused.danger);
}

} // namespace
} // namespace mazespool::preview
