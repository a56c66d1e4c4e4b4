#include "tests/drivers/fake_libusb.hpp"

#include <gmock/gmock.h>

namespace mazespool::test {
namespace {

using namespace std::chrono_literals;
using drivers::Delivery;
using testing::ElementsAre;

constexpr std::uint16_t kEpson = 0x04b8;
const TestSheet kPicture = TestSheet::receipt('A', 2, 180);

TEST(Usb, SendsEachByteOnceToAPrinterThatKeepsItsTransfersWaiting) {
  for (const bool stalls : {false, true}) {
    for (const Speech speech : {Speech::mute, Speech::confirmations}) {
      Workbench bench({.speech = speech, .buffer = 128, .bytes_per_second = 2000});
      FakeUsb usb(bench, kEpson, 0x0202);
      usb.stalls = stalls;
      bench.suffer_for(1min, Mishap::paper_out, 5000);
      ASSERT_TRUE(bench.print({kPicture}));
      EXPECT_TRUE(bench.printer.firmware.paper == kPicture.bytes);
      EXPECT_EQ(bench.deliveries[0] == Delivery::confirmed, speech == Speech::confirmations);
    }
  }
}

TEST(Usb, APortStatusOfZeroStopsNothingUnlessItWasOtherwiseBefore) {
  Workbench bench({.bytes_per_second = 20'000});
  FakeUsb usb(bench, kEpson, 0x0202);
  usb.port_status = 0;
  ASSERT_TRUE(bench.print({kPicture}));
  EXPECT_THAT(bench.errors, testing::IsEmpty());

  usb.port_status = 0x18;
  bench.printer.at_byte(5000, [&] { usb.port_status = 0; });
  ASSERT_TRUE(bench.print({kPicture}));
  EXPECT_THAT(bench.errors, ElementsAre(testing::HasSubstr("went off line")));
}

TEST(Usb, StarsPrintersAreNeitherAskedNorRead) {
  Workbench bench;
  const FakeUsb usb(bench, 0x0519, 0x0003);
  ASSERT_TRUE(bench.print({kPicture}));
  EXPECT_EQ(usb.reads, 0);
  EXPECT_THAT(bench.printer.firmware.requests, testing::IsEmpty());
}

TEST(Usb, ProlificsCableIsResetOnlyOnceThePlotHasEnded) {
  Workbench bench({.speech = Speech::plotter, .buffer = 1024, .bytes_per_second = 20});
  const FakeUsb usb(bench, 0x067b, 0x2305);
  TestSheet plot = TestSheet::receipt('A', 50);
  plot.plot_time = 70s;
  ASSERT_TRUE(bench.print({plot}));
  EXPECT_THAT(usb.resets, ElementsAre(0));
  EXPECT_TRUE(bench.printer.firmware.paper == plot.bytes);
}

} // namespace
} // namespace mazespool::test
