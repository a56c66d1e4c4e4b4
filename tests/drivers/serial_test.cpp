#include "drivers/ports/serial_line.hpp"
#include "tests/drivers/workbench.hpp"

#include <gmock/gmock.h>

namespace mazespool::test {
namespace {

using namespace std::chrono_literals;
using drivers::Condition;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

enum class Wiring { three_wires, three_wires_with_xoff, full, usb_modem };

/// A serial cable to the bench's printer. As in Epson's manuals, the printer is busy while it is
/// off, in trouble or nearly full.
class Line final : public drivers::SerialLine {
public:
  Line(Workbench& bench, Wiring wiring) : bench_(bench), wiring_(wiring) {}

  [[nodiscard]] bool is_virtual() const override { return wiring_ == Wiring::usb_modem; }

  std::size_t write(std::string_view data) override {
    if (is_virtual()) {
      bench_.wait_until([this] { return bench_.printer.room() > 0; }, 1ms);
      data = data.substr(0, bench_.printer.room());
    }
    bench_.printer.receive(data, bench_.now());
    return data.size();
  }

  std::size_t waiting() override { return 0; }

  std::string read(Milliseconds patience) override {
    std::string bytes;
    const auto has_any = [&] {
      bytes = bench_.printer.speak(bench_.now());
      if (wiring_ == Wiring::three_wires_with_xoff && std::exchange(stopped_, busy()) != busy()) {
        bytes += stopped_ ? '\x13' : '\x11';
      }
      return !bytes.empty();
    };
    bench_.wait_until(has_any, patience);
    return bytes;
  }

  Signals signals() override { return {.dsr = wiring_ == Wiring::full && !busy()}; }

private:
  [[nodiscard]] bool busy() const {
    const PrinterCore& printer = bench_.printer;
    return printer.room() < 32 || !printer.is_on(bench_.now()) ||
           printer.firmware.condition() != Condition::ready;
  }

  Workbench& bench_;
  Wiring wiring_;
  bool stopped_ = false;
};

/// With the address that `discover` offers.
void plug_in(Workbench& bench, Wiring wiring, int baud = 19200) {
  bench.connect = [&bench, wiring, baud] {
    return drivers::make_serial_port(std::make_unique<Line>(bench, wiring), {.baud = baud},
                                     bench.capabilities, bench);
  };
}

const std::vector kSheets{TestSheet::receipt('A', 200, 2), TestSheet::receipt('B', 200)};

TEST(Serial, PrintsWholeSheetsOnASlowHeadHoweverItIsWired) {
  for (const Wiring wiring :
       {Wiring::three_wires, Wiring::three_wires_with_xoff, Wiring::full, Wiring::usb_modem}) {
    for (const Speech speech : {Speech::mute, Speech::status, Speech::confirmations}) {
      // A line in 150 ms is 25 mm a second.
      Workbench bench({.speech = speech, .buffer = 1024, .line_time = 150ms, .cut_time = 800ms});
      plug_in(bench, wiring, 115200);
      SCOPED_TRACE(testing::PrintToString(std::pair(wiring, speech)));
      ASSERT_TRUE(bench.print(kSheets));
      EXPECT_EQ(bench.printer.dropped, 0);
      EXPECT_THAT(bench.errors, IsEmpty());
      EXPECT_THAT(bench.paper(kSheets).copies, Each(1));
    }
  }
}

TEST(Serial, IsPacedOnlyWhereNothingElseHoldsTheBytesBack) {
  const auto seconds_for = [](Speech speech, Wiring wiring) {
    Workbench bench({speech});
    plug_in(bench, wiring);
    bench.get_acquainted();
    const Instant start = bench.now();
    bench.print({kSheets[1]});
    return (bench.now() - start) / 1s;
  };
  EXPECT_EQ(seconds_for(Speech::mute, Wiring::usb_modem), 0);
  EXPECT_EQ(seconds_for(Speech::mute, Wiring::full), 3);
  EXPECT_EQ(seconds_for(Speech::marks, Wiring::three_wires), 3);
}

TEST(Serial, WaitsForAPrinterThatIsOffOnceItsCableIsKnownToCarryDsr) {
  Workbench bench({Speech::mute});
  plug_in(bench, Wiring::full);
  bench.get_acquainted();
  bench.printer.suffer(Mishap::power_cycle);
  ASSERT_TRUE(bench.print(kSheets));
  EXPECT_THAT(bench.paper(kSheets).copies, Each(1));
}

TEST(Handshake, HeldLowForWantOfPaperOrForASlowCutIsWaitedOut) {
  for (const Speech speech : {Speech::mute, Speech::status, Speech::confirmations}) {
    Workbench bench({.speech = speech, .buffer = 256, .cut_time = 6s});
    plug_in(bench, Wiring::full);
    bench.suffer_for(5min, Mishap::paper_out, 1000);
    ASSERT_TRUE(bench.print(kSheets));
    EXPECT_THAT(bench.errors, IsEmpty());
    EXPECT_THAT(bench.paper(kSheets).copies, Each(1));
  }
}

TEST(Handshake, ShowsAPowerCycleWhereverItFalls) {
  for (std::size_t byte = 100; byte < 1300; byte += 7) {
    Workbench bench({.seed = byte});
    plug_in(bench, Wiring::full);
    bench.suffer(Mishap::power_cycle, byte);
    ASSERT_TRUE(bench.print(kSheets));
    ASSERT_THAT(bench.paper(kSheets).copies, Each(1)) << byte;
  }
}

TEST(Handshake, APrinterThatWasSwitchedOffToLoadPaperGetsNoMoreOfTheSheet) {
  Workbench bench;
  plug_in(bench, Wiring::full);
  std::size_t stub = 0;
  bench.printer.at_byte(1000, [&] {
    bench.printer.suffer(Mishap::paper_out);
    bench.after(1min, [&] {
      bench.printer.suffer(Mishap::power_cycle);
      stub = bench.printer.firmware.paper.size();
    });
  });
  ASSERT_TRUE(bench.print(kSheets));
  EXPECT_THAT(bench.errors, ElementsAre(HasSubstr("was reset")));
  EXPECT_EQ(bench.printer.firmware.paper.at(stub), '\0');
  EXPECT_THAT(bench.paper(kSheets).copies, Each(1));
}

} // namespace
} // namespace mazespool::test
