#include "tests/drivers/plotter_bench.hpp"
#include "tests/renderers/rendering.hpp"
#include "tests/support/usable_models.hpp"

#include <gmock/gmock.h>

namespace mazespool::test {
namespace {

using namespace std::chrono_literals;
using drivers::Condition;
using drivers::Protocol;
using testing::Contains;
using testing::EndsWith;
using testing::HasSubstr;

struct Machine {
  std::string_view model;
  std::size_t buffer = 0;
  bool opening_restarts = false;
};

void PrintTo(const Machine& machine, std::ostream* out) { // NOLINT(readability-identifier-naming)
  *out << machine.model << (machine.opening_restarts ? " on an Arduino" : "");
}

spec::Sheet sheet_for(const spec::Model& model) {
  return renderers::render(model, renderers::settings("bare shape=circle size=16x16 seed=1"))
      .sheets.at(0);
}

std::unique_ptr<PlotterBench> bench_for(const Machine& machine, bool needs_homing = false) {
  const spec::Model model = usable_model(machine.model);
  std::unique_ptr<PlotterBench> bench;
  if (model.status_protocol == spec::StatusProtocol::grbl) {
    bench = std::make_unique<PlotterBench>(grbl_firmware(needs_homing), Protocol::grbl,
                                           model.usual_baud);
  } else {
    bench = std::make_unique<PlotterBench>(hpgl_firmware(machine.buffer), Protocol::hpgl,
                                           model.usual_baud);
  }
  bench->opening_restarts = machine.opening_restarts;
  return bench;
}

class AnyPlotter : public testing::TestWithParam<Machine> {
protected:
  /// Spread over the sheet's print data, from its first byte to its last.
  [[nodiscard]] std::vector<std::size_t> offsets() const {
    std::vector<std::size_t> places{1};
    for (std::size_t part = 1; part <= 12; ++part) {
      places.push_back(sheet.printed_end * part / 12);
    }
    return places;
  }

  static void expect_pen_safe(const PlotterFirmware& plotter) {
    EXPECT_EQ(plotter.overruns, 0);
    EXPECT_TRUE(plotter.at_rest());
    EXPECT_FALSE(plotter.pen_down);
    EXPECT_FALSE(plotter.holds_pen);
  }

  /// As the daemon does after a broken sheet, once a person has loaded fresh paper.
  void expect_recovery(PlotterBench& bench) const {
    EXPECT_EQ(bench.resync(sheet), "in step");
    bench.sleep(1s);
    expect_pen_safe(*bench.plotter);
    bench.plotter->obeyed.clear();
    EXPECT_EQ(bench.send(sheet), "confirmed");
    EXPECT_TRUE(bench.plotter->obeyed == sheet.bytes);
  }

  const spec::Sheet sheet = sheet_for(usable_model(GetParam().model));
};

INSTANTIATE_TEST_SUITE_P(, AnyPlotter,
                         testing::Values(Machine{"hp-7475a", 1024}, Machine{"hp-7440a", 60},
                                         Machine{"grbl", 128}, Machine{"grbl", 128, true}));

TEST_P(AnyPlotter, FillsTheBufferWithoutOverrunningItAndKnowsWhenThePlotIsFinished) {
  const auto bench = bench_for(GetParam());
  ASSERT_GT(sheet.bytes.size(), 1500);
  EXPECT_EQ(bench->send(sheet), "confirmed");
  EXPECT_TRUE(bench->plotter->obeyed == sheet.bytes);
  EXPECT_GT(bench->plotter->most_buffered, GetParam().buffer * 3 / 4);
  bench->sleep(bench->plotter->move_time);
  expect_pen_safe(*bench->plotter);
}

TEST_P(AnyPlotter, IsOverrunByASenderThatAsksNothing) {
  PlotterBench bench(GetParam().model == "grbl" ? grbl_firmware()
                                                : hpgl_firmware(GetParam().buffer),
                     Protocol::none, 115200);
  bench.send(sheet);
  EXPECT_GT(bench.plotter->overruns, 0);
}

TEST_P(AnyPlotter, WaitsOutAPauseAnywhereInTheSheet) {
  for (const std::size_t offset : offsets()) {
    SCOPED_TRACE(offset);
    const auto bench = bench_for(GetParam());
    bench->at_byte(offset, [&] {
      bench->plotter->set_paused(true);
      bench->after(2min, [&] { bench->plotter->set_paused(false); });
    });
    EXPECT_EQ(bench->send(sheet), "confirmed");
    EXPECT_TRUE(bench->plotter->obeyed == sheet.bytes);
    EXPECT_EQ(bench->plotter->overruns, 0);
    EXPECT_THAT(bench->conditions, Contains(Condition::paused));
  }
}

TEST_P(AnyPlotter, ACancelAnywhereStopsSoonAndLiftsThePen) {
  for (const std::size_t offset : offsets()) {
    SCOPED_TRACE(offset);
    const auto bench = bench_for(GetParam());
    std::size_t drawn = 0;
    bench->at_byte(std::min<std::size_t>(offset, sheet.printed_end - 10), [&] {
      bench->request = drivers::StopRequest::cancel;
      drawn = bench->plotter->obeyed.size();
    });
    EXPECT_EQ(bench->send(sheet), "cancelled");
    bench->sleep(1s);
    expect_pen_safe(*bench->plotter);
    // GRBL works off the few lines that it holds, and so keeps its place.
    EXPECT_LT(bench->plotter->obeyed.size() - drawn, GetParam().model == "grbl" ? 700 : 120);
    EXPECT_THAT(bench->plotter->obeyed, EndsWith(GetParam().model == "grbl" ? "G0X0Y0\n" : "SP0;"));
  }
}

TEST_P(AnyPlotter, ARestartAnywhereBreaksTheSheetOff) {
  for (const std::size_t offset : offsets()) {
    SCOPED_TRACE(offset);
    const auto bench = bench_for(GetParam());
    std::size_t drawn = 0;
    bench->at_byte(offset, [&] {
      bench->plugged_in = false;
      bench->after(3s, [&] {
        bench->plotter->restart();
        bench->plugged_in = true;
        drawn = bench->plotter->obeyed.size();
      });
    });
    EXPECT_THAT(bench->send(sheet), HasSubstr("in the middle of a sheet"));
    bench->sleep(5s);
    EXPECT_EQ(bench->plotter->obeyed.size(), drawn);
    expect_recovery(*bench);
  }
}

TEST_P(AnyPlotter, ItsOwnMishapAnywhereBreaksTheSheetOff) {
  for (const std::size_t offset : offsets()) {
    SCOPED_TRACE(offset);
    const auto bench = bench_for(GetParam());
    bench->at_byte(offset, [&] { bench->plotter->set_fault(true); });
    EXPECT_THAT(bench->send(sheet), testing::AnyOf(HasSubstr("paper lever"), HasSubstr("ALARM:1")));
    bench->plotter->set_fault(false);
    expect_recovery(*bench);
  }
}

TEST_P(AnyPlotter, AGarbledByteIsNeverTakenForAFinishedPlot) {
  const auto bench = bench_for(GetParam());
  bench->at_byte(700, [&] { bench->plotter->garble_next = true; });
  EXPECT_THAT(bench->send(sheet), testing::AnyOf(HasSubstr("baud"), HasSubstr("error:1")));
  expect_recovery(*bench);
}

TEST_P(AnyPlotter, IsWaitedForWhileItIsOff) {
  const auto bench = bench_for({GetParam().model, GetParam().buffer});
  bench->plugged_in = false;
  bench->after(1min, [&] {
    bench->plugged_in = true;
    bench->plotter->restart();
  });
  EXPECT_EQ(bench->send(sheet), "confirmed");
  EXPECT_TRUE(bench->plotter->obeyed == sheet.bytes);
  EXPECT_THAT(bench->conditions, Contains(Condition::silent));
}

TEST(Hpgl, WaitsForPaperBeforeItDraws) {
  const auto bench = bench_for({"hp-7475a", 1024});
  bench->plotter->set_fault(true);
  bench->after(1min, [&] {
    EXPECT_TRUE(bench->plotter->at_rest());
    bench->plotter->set_fault(false);
  });
  EXPECT_EQ(bench->send(sheet_for(usable_model("hp-7475a"))), "confirmed");
  EXPECT_THAT(bench->conditions, Contains(Condition::paper_out));
}

TEST(Hpgl, SendsAnInstructionThatIsLongerThanTheBuffer) {
  std::string bytes = "IN;SP1;PD0,0";
  for (int point = 0; point < 200; ++point) {
    bytes += ",10,20";
  }
  const auto bench = bench_for({"hp-7440a", 60});
  EXPECT_EQ(bench->send(renderers::raw_sheet(bytes + ';', {}, usable_model("hp-7440a"))),
            "confirmed");
  EXPECT_EQ(bench->plotter->obeyed, bytes + ';');
}

TEST(Grbl, DrawsNoLineBehindOneThatItRefused) {
  const spec::Sheet sheet = sheet_for(usable_model("grbl"));
  const auto bench = bench_for({"grbl"});
  bench->at_byte(700, [&] { bench->plotter->garble_next = true; });
  EXPECT_THAT(bench->send(sheet), HasSubstr("refused a line (error:1)"));
  bench->sleep(5s);
  EXPECT_THAT(sheet.bytes, testing::StartsWith(bench->plotter->obeyed));
}

TEST(Grbl, HomesOnlyIfItsOwnerSaysSo) {
  Settings setup = setup_for("grbl");
  const auto bench = bench_for({"grbl", 128, true}, true);
  EXPECT_THAT(bench->send(sheet_for(spec::find_model("grbl", setup))), HasSubstr("--home"));
  EXPECT_EQ(bench->plotter->obeyed, "");

  setup["home"] = {"true"};
  const spec::Sheet sheet = sheet_for(spec::find_model("grbl", setup));
  EXPECT_EQ(bench->resync(sheet), "in step");
  EXPECT_EQ(bench->plotter->obeyed, "");
  EXPECT_EQ(bench->send(sheet), "confirmed");
  EXPECT_TRUE(bench->plotter->obeyed == sheet.bytes);

  const auto without_switches = bench_for({"grbl"});
  EXPECT_THAT(without_switches->send(sheet), HasSubstr("error:5"));
  without_switches->sleep(5s);
  EXPECT_EQ(without_switches->plotter->obeyed, "$H\n");
}

TEST(Grbl, DropsHalfALineThatWasLeftInIt) {
  const spec::Sheet sheet = sheet_for(usable_model("grbl"));
  const auto bench = bench_for({"grbl"});
  bench->plotter->receive("G1X9");
  EXPECT_EQ(bench->send(sheet), "confirmed");
  EXPECT_TRUE(bench->plotter->obeyed == sheet.bytes);
}

} // namespace
} // namespace mazespool::test
