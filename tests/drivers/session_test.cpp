#include "drivers/sheet_sender.hpp"
#include "tests/support/firmware.hpp"

#include <gmock/gmock.h>

#include <numeric>
#include <set>
#include <thread>

namespace mazespool::test {
namespace {

using namespace std::string_literals;
using drivers::escpos_status::Reply;
using drivers::escpos_status::ReplyReader;
using testing::Contains;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(ReplyReader, TellsRepliesApartWhereverTheyAreSplit) {
  const std::string stream = "\x1a\x11\x32\x7e"      // status with XON: paper out
                             "\x38\x00\x13\x03\x00"s // automatic with XOFF: cover open, paper low
                             "\x03"                  // a mark
                             "\x37\x22"
                             "a7 2\x00"s // a ticket that looks like other replies
                             "\x37\x22x" // cut short
                             "\x12\x12\x12";
  const std::vector<Reply> expected{
      {Reply::Kind::status, drivers::Condition::paper_out, true},
      {Reply::Kind::automatic_status, drivers::Condition::cover_open, true},
      {Reply::Kind::mark},
      {.kind = Reply::Kind::confirmation, .ticket = "a7 2"},
      {Reply::Kind::status}};
  for (std::size_t split = 0; split <= stream.size(); ++split) {
    ReplyReader reader;
    std::vector<Reply> replies = reader.read(stream.substr(0, split));
    std::ranges::copy(reader.read(stream.substr(split)), std::back_inserter(replies));
    EXPECT_EQ(replies, expected) << split;
  }
}

/// A port with status lines, which no socket has, and the printer behind it.
struct WiredPrinter final : drivers::Port, drivers::SendObserver {
  explicit WiredPrinter(Speech speech)
      : firmware(speech), traits{speech != Speech::plotter, speech == Speech::plotter} {}

  std::size_t write(std::string_view data, Milliseconds /*patience*/) override {
    if (sent >= 100 && trouble && wires == drivers::Condition::ready) {
      std::exchange(trouble, {})();
    }
    if (wires != drivers::Condition::ready) {
      return 0;
    }
    firmware.receive(data.substr(0, 7));
    return std::min<std::size_t>(data.size(), 7);
  }
  bool drain(Milliseconds /*patience*/) override { return true; }
  [[nodiscard]] bool two_way() const override { return true; }
  std::string read(Milliseconds patience) override {
    while (firmware.step()) {
    }
    std::this_thread::sleep_for(firmware.replies.empty() ? patience : Milliseconds());
    return std::exchange(firmware.replies, {});
  }
  drivers::Condition lines() override {
    if (wires != drivers::Condition::ready && ++looks == 5 && cure) {
      cure();
    }
    return wires;
  }

  drivers::StopRequest stop_request() override { return drivers::StopRequest::none; }
  void on_status(drivers::Condition condition, bool /*paper_low*/) override {
    seen.insert(condition);
  }
  void on_begin() override {}
  void on_sent(std::size_t bytes) override { sent = bytes; }

  drivers::Delivery print() {
    std::vector<std::uint32_t> boundaries(sheet.size() - 1);
    std::iota(boundaries.begin(), boundaries.end(), 2);
    drivers::DeviceSession conversation(*this, traits, capabilities, *this);
    const drivers::Delivery delivery = send_sheet(conversation, {sheet, boundaries}, *this);
    read({});
    return delivery;
  }

  const std::string sheet = "\033@" + std::string(300, 'x') + "\n";
  Firmware firmware;
  drivers::DeviceTraits traits;
  drivers::StatusCapabilities capabilities;
  drivers::Condition wires = drivers::Condition::ready;
  /// The first comes about in the middle of the sheet, and the second a little later.
  std::function<void()> trouble;
  std::function<void()> cure;
  int looks = 0;
  std::size_t sent = 0;
  std::set<drivers::Condition> seen;
};

TEST(StatusLines, PaperOutIsWaitedOutToTheExactByte) {
  WiredPrinter printer(Speech::mute);
  printer.trouble = [&] { printer.wires = drivers::Condition::paper_out; };
  printer.cure = [&] { printer.wires = drivers::Condition::ready; };
  EXPECT_EQ(printer.print(), drivers::Delivery::sent);
  EXPECT_EQ(printer.firmware.paper, printer.sheet);
  EXPECT_THAT(printer.seen, Contains(drivers::Condition::paper_out));
}

TEST(StatusLines, GoingOffLineBreaksTheSheet) {
  WiredPrinter printer(Speech::mute);
  printer.trouble = [&] { printer.wires = drivers::Condition::offline; };
  EXPECT_THAT([&] { printer.print(); },
              ThrowsMessage<drivers::DeviceError>(HasSubstr("went off line")));
}

TEST(StatusLines, AnErrorBreaksAPlot) {
  WiredPrinter printer(Speech::plotter);
  printer.trouble = [&] { printer.wires = drivers::Condition::error; };
  EXPECT_THAT([&] { printer.print(); },
              ThrowsMessage<drivers::DeviceError>(HasSubstr("reported an error")));
}

TEST(Handshake, HeldLowWithoutAReasonBreaksAReceipt) {
  WiredPrinter printer(Speech::marks);
  printer.trouble = [&] { printer.wires = drivers::Condition::busy; };
  EXPECT_THAT([&] { printer.print(); },
              ThrowsMessage<drivers::DeviceError>(HasSubstr("went off line")));
}

void run_out_of_paper(WiredPrinter& printer) {
  printer.trouble = [&] {
    printer.wires = drivers::Condition::busy;
    printer.firmware.set_condition(drivers::Condition::paper_out);
  };
}

TEST(Handshake, HeldLowForWantOfPaperIsWaitedOut) {
  WiredPrinter printer(Speech::marks);
  run_out_of_paper(printer);
  printer.cure = [&] {
    printer.wires = drivers::Condition::ready;
    printer.firmware.set_condition(drivers::Condition::ready);
  };
  EXPECT_EQ(printer.print(), drivers::Delivery::sent);
  EXPECT_EQ(printer.firmware.paper, printer.sheet);
}

TEST(Handshake, APrinterThatWasSwitchedOffToLoadPaperGetsNoMoreOfTheSheet) {
  WiredPrinter printer(Speech::marks);
  run_out_of_paper(printer);
  printer.cure = [&] {
    printer.wires = drivers::Condition::ready;
    printer.firmware.reset();
  };
  EXPECT_THAT([&] { printer.print(); },
              ThrowsMessage<drivers::DeviceError>(HasSubstr("was reset")));
  EXPECT_THAT(printer.firmware.paper, testing::EndsWith("\033@"));
}

} // namespace
} // namespace mazespool::test
