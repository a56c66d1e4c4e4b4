// All times here are those of the bench's own clock, so they do not depend on the machine.

#include "tests/drivers/links.hpp"

#include <gmock/gmock.h>

#include <numeric>

namespace mazespool::test {
namespace {

using namespace std::chrono_literals;
using drivers::Condition;
using drivers::Delivery;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Long enough for a request in its middle, and with a picture for a break to fall into.
const std::vector kSheets{TestSheet::receipt('A', 5, 1), TestSheet::receipt('B', 1)};
const std::vector kFourSheets{TestSheet::receipt('A', 40, 4), TestSheet::receipt('B', 3),
                              TestSheet::receipt('C', 1, 40), TestSheet::receipt('D', 60)};
/// Of the first sheet and the requests around it.
const std::size_t kBytes = kSheets[0].bytes.size() + 50;

const std::vector<PrinterBuild> kAnswering{{Speech::confirmations},
                                           {.speech = Speech::marks, .statuses = {}},
                                           {.speech = Speech::status, .statuses = {2}},
                                           {.speech = Speech::marks, .buffer = 45, .lag = 700ms}};

void expect_each_once(Workbench& bench, const std::vector<TestSheet>& sheets) {
  ASSERT_TRUE(bench.print(sheets));
  EXPECT_THAT(bench.errors, IsEmpty());
  EXPECT_THAT(bench.paper(sheets).copies, Each(1));
  EXPECT_EQ(bench.paper(sheets).others, 0);
}

/// A break at the very end may cost both a repeat and the blank piece of resynchronizing.
void expect_recovery(Workbench& bench, const std::vector<TestSheet>& sheets) {
  ASSERT_TRUE(bench.print(sheets));
  const Paper paper = bench.paper(sheets);
  EXPECT_THAT(paper.copies, Each(testing::Ge(1)));
  const int pieces = std::reduce(paper.copies.begin(), paper.copies.end(), paper.others);
  EXPECT_LE(pieces, sheets.size() + 2);
  EXPECT_LE(paper.others, 1);
}

void at_every_byte(const std::vector<PrinterBuild>& builds,
                   const std::function<void(Workbench&, Network&, std::size_t)>& trial) {
  for (PrinterBuild build : builds) {
    for (std::size_t byte = 1; byte < kBytes && !testing::Test::HasFailure(); ++byte) {
      build.seed = byte;
      SCOPED_TRACE(describe(build));
      Workbench bench(build);
      Network network(bench);
      bench.get_acquainted();
      trial(bench, network, byte);
    }
  }
}

TEST(AtEveryByte, ALostLinkCostsNoSheet) {
  std::vector<PrinterBuild> builds = kAnswering;
  builds.push_back({Speech::mute});
  at_every_byte(builds, [](Workbench& bench, Network& /*network*/, std::size_t byte) {
    bench.suffer(Mishap::lost_link, byte);
    expect_recovery(bench, kSheets);
  });
}

TEST(AtEveryByte, APowerCycleCostsNoSheet) {
  at_every_byte(kAnswering, [](Workbench& bench, Network& /*network*/, std::size_t byte) {
    bench.suffer(Mishap::power_cycle, byte);
    expect_recovery(bench, kSheets);
  });
}

TEST(AtEveryByte, ADelayCostsNoPaper) {
  at_every_byte(kAnswering, [](Workbench& bench, Network& network, std::size_t byte) {
    const auto delay = 1s + byte % 29 * 1s;
    if (byte % 2 == 0) {
      bench.suffer_for(delay, Mishap::busy, byte);
    }
    if (byte % 2 == 1 || byte % 3 == 0) {
      bench.printer.at_byte(byte, [&] { network.stall(delay); });
    }
    expect_each_once(bench, kSheets);
  });
}

TEST(Habits, InAnyMixtureGetEachSheetOnce) {
  for (std::uint64_t seed = 1; seed <= 200 && !HasFailure(); ++seed) {
    const PrinterBuild build = random_build(seed, 9s);
    SCOPED_TRACE(describe(build));
    Workbench bench(build);
    const Network network(bench);
    expect_each_once(bench, kFourSheets);
  }
}

TEST(Habits, InAnyMixtureSurviveAMishap) {
  for (std::uint64_t seed = 1; seed <= 300 && !HasFailure(); ++seed) {
    const PrinterBuild build = random_build(seed, 3s);
    SCOPED_TRACE(describe(build));
    Workbench bench(build);
    const Network network(bench);
    bench.get_acquainted();
    const std::size_t byte = 1 + seed * 7919 % 2500;
    if (seed % 4 == 0 || !answers(build)) {
      bench.suffer_for(50s, Mishap::paper_out, byte);
      expect_each_once(bench, kFourSheets);
    } else {
      constexpr std::array kMishaps{Mishap::lost_link, Mishap::power_cycle, Mishap::deaf_link};
      bench.suffer(kMishaps.at(seed % 4 - 1), byte);
      expect_recovery(bench, kFourSheets);
    }
  }
}

TEST(ALatePrinter, TakesAtMostTwiceAsLongAsAPlainStreamPlusAFewDelays) {
  const std::vector sheets{TestSheet::receipt('A', 3, 100), TestSheet::receipt('B', 3, 100)};
  for (PrinterBuild build : kAnswering) {
    for (const int speed : {2'000, 30'000, 200'000}) {
      for (const Milliseconds lag : {0ms, 30ms, 500ms, 2000ms, 5000ms}) {
        build.bytes_per_second = speed;
        build.lag = lag;
        Workbench bench(build);
        const Network network(bench);
        bench.get_acquainted();
        const Instant start = bench.now();
        expect_each_once(bench, sheets);
        const auto plain = Duration(1s) * sheets[0].bytes.size() / speed;
        EXPECT_LE((bench.now() - start) / 1ms, 2 * (2 * plain + 4 * lag) / 1ms)
            << describe(build) << " at " << speed;
      }
    }
  }
}

TEST(ALatePrinter, IsNotSentItsSheetWhileItHasNoPaper) {
  Workbench bench({.lag = 4s});
  const Network network(bench);
  bench.printer.suffer(Mishap::paper_out);
  bench.after(1min, [&] {
    EXPECT_LT(bench.printer.firmware.buffered(), 200);
    bench.printer.firmware.set_condition(Condition::ready);
  });
  expect_each_once(bench, kFourSheets);
  EXPECT_THAT(bench.deliveries, Each(Delivery::confirmed));
  EXPECT_THAT(bench.conditions, Contains(Condition::paper_out));
}

TEST(Requests, ThatAreNotAnsweredAreNotSentAgain) {
  const auto requests_to = [](const PrinterBuild& build) {
    Workbench bench(build);
    const Network network(bench);
    bench.get_acquainted();
    expect_each_once(bench, kFourSheets);
    std::set<std::string> names;
    for (const auto& [name, count] : bench.printer.firmware.requests) {
      names.insert(name);
    }
    return names;
  };
  EXPECT_THAT(requests_to({Speech::mute}), IsEmpty());
  EXPECT_THAT(requests_to({.speech = Speech::status, .statuses = {4}}),
              ElementsAre("\020\004\004"));
  EXPECT_THAT(requests_to({.speech = Speech::marks, .statuses = {}}),
              ElementsAre("\035a\016", "\035r\001"));
}

TEST(Requests, LeaveNoTextBeforeTheCutOfAnOlderEpson) {
  Workbench bench({Speech::marks});
  const Cable cable(bench);
  ASSERT_TRUE(bench.print(kSheets));
  EXPECT_THAT(bench.printer.firmware.paper, testing::EndsWith(kSheets[0].bytes + kSheets[1].bytes));
  EXPECT_THAT(bench.deliveries, Each(Delivery::sent));
}

TEST(Replies, ThatMakeNoSenseLeaveThePrinterAsGoodAsAMuteOne) {
  for (const std::string babble : {"\x91", "\x12\x12", "\x03", "\x10\x04"}) {
    for (const bool acquainted : {false, true}) {
      Workbench before;
      const Network old_network(before);
      before.get_acquainted();
      Workbench bench({.babble = babble});
      const Network network(bench);
      if (acquainted) {
        bench.capabilities = before.capabilities;
      }
      SCOPED_TRACE(testing::PrintToString(std::pair(babble, acquainted)));
      expect_each_once(bench, kFourSheets);
      EXPECT_TRUE(bench.capabilities.has(drivers::fact::kGarbled));
    }
  }
}

TEST(APrinter, ThatWasOffWhenItWasFirstAskedIsHeardInTheEnd) {
  Workbench off({Speech::mute});
  const Cable old_cable(off);
  off.get_acquainted();
  Workbench bench;
  const Cable cable(bench);
  bench.capabilities = off.capabilities;
  ASSERT_TRUE(bench.print(std::vector(22, kSheets[1])));
  EXPECT_EQ(bench.deliveries.back(), Delivery::confirmed);
}

TEST(APrinter, ThatAnswersLessThanItsPredecessorStillPrints) {
  Workbench before;
  const Cable old_cable(before);
  before.get_acquainted();
  for (const PrinterBuild& build : {PrinterBuild{Speech::status}, PrinterBuild{.statuses = {1}}}) {
    Workbench bench(build);
    const Cable cable(bench);
    bench.capabilities = before.capabilities;
    bench.traits.may_confirm = false;
    ASSERT_TRUE(bench.print(kSheets));
    EXPECT_THAT(bench.errors, IsEmpty());
    EXPECT_EQ(bench.printer.firmware.cuts, 2);
    EXPECT_FALSE(bench.capabilities.has(drivers::fact::kGarbled));
  }
}

TEST(AMutePrinter, GetsAConnectionForEachSheet) {
  for (const bool never_closes : {false, true}) {
    Workbench bench({Speech::mute});
    Network network(bench);
    network.never_closes = never_closes;
    bench.get_acquainted();
    network.connections = 0;
    const Instant start = bench.now();
    expect_each_once(bench, kFourSheets);
    EXPECT_EQ(network.connections, 4);
    EXPECT_LT(bench.now() - start, never_closes ? 10s : 1s);
  }
}

TEST(ADeafConnection, IsGivenUpEvenIfThePrinterTakesNoOther) {
  Workbench bench;
  Network network(bench);
  network.wedges = true;
  bench.suffer(Mishap::deaf_link, 300);
  expect_recovery(bench, kSheets);
}

TEST(PaperOut, IsWaitedOutForHalfAnHourWhateverThePrinterAnswers) {
  for (const PrinterBuild& build : kAnswering) {
    SCOPED_TRACE(describe(build));
    Workbench bench(build);
    const Network network(bench);
    bench.suffer_for(30min, Mishap::paper_out, 1000);
    expect_each_once(bench, kFourSheets);
  }
}

TEST(PaperOut, AndAPowerCycleToLoadItLeaveNothingButTheStub) {
  for (std::size_t byte = 100; byte < 2000; byte += 50) {
    Workbench bench({.seed = byte});
    const Network network(bench);
    std::size_t stub = 0;
    bench.printer.at_byte(byte, [&] {
      bench.printer.suffer(Mishap::paper_out);
      bench.after(1min, [&] {
        bench.printer.suffer(Mishap::power_cycle);
        stub = bench.printer.firmware.paper.size();
      });
    });
    expect_recovery(bench, kFourSheets);
    const std::string& paper = bench.printer.firmware.paper;
    ASSERT_LT(paper.find("\035V", stub), paper.find_first_of("-A", stub)) << byte;
  }
}

TEST(AFileFromOtherSoftware, IsPrintedOnceWhateverItEndsInOrAsks) {
  for (const std::string_view oddity : {"\035r\001", "\020\004\001", "\033"}) {
    for (const HangUp hang_up : {HangUp::never, HangUp::reset}) {
      TestSheet file = TestSheet::receipt('A', 30);
      file.printed_end = 0;
      file.bytes += oddity;
      Workbench bench({.hang_up = hang_up});
      const Network network(bench);
      expect_each_once(bench, {file});
    }
  }
}

TEST(StatusLines, PaperOutIsWaitedOutToTheExactByte) {
  Workbench bench({.speech = Speech::mute, .buffer = 45});
  Cable cable(bench, false);
  bench.suffer_for(1min, Mishap::paper_out, 100);
  bench.printer.at_byte(100, [&] {
    cable.lines = Condition::paper_out;
    bench.after(1min, [&] { cable.lines = Condition::ready; });
  });
  expect_each_once(bench, kSheets);
  EXPECT_THAT(bench.conditions, Contains(Condition::paper_out));
}

TEST(StatusLines, BreakAReceiptOnlyByGoingOffLineAndAPlotByAnyError) {
  for (const auto& [speech, lines, error] :
       {std::tuple(Speech::mute, Condition::offline, "went off line"),
        std::tuple(Speech::plotter, Condition::error, "reported an error")}) {
    Workbench bench({.speech = speech, .buffer = 45, .bytes_per_second = 1000});
    Cable cable(bench, false);
    bench.printer.at_byte(100, [&, trouble = lines] {
      cable.lines = trouble;
      bench.after(1min, [&] { cable.lines = Condition::ready; });
    });
    EXPECT_TRUE(bench.print(kSheets));
    EXPECT_THAT(bench.errors, ElementsAre(HasSubstr(error)));
  }
}

TEST(Cancel, CutsOnceEvenIfThePrinterThenHangsUp) {
  Workbench bench({.bytes_per_second = 1000, .hang_up = HangUp::reset});
  const Network network(bench);
  bench.printer.at_byte(300, [&] { bench.request = drivers::StopRequest::cancel; });
  ASSERT_TRUE(bench.print({kFourSheets[0], kFourSheets[1]}));
  EXPECT_THAT(bench.deliveries, ElementsAre(Delivery::cancelled, Delivery::confirmed));
  EXPECT_THAT(bench.paper(kFourSheets).copies, ElementsAre(0, 1, 0, 0));
  EXPECT_EQ(bench.paper(kFourSheets).others, 1);
}

} // namespace
} // namespace mazespool::test
