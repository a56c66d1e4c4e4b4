// Runs inside the machine that tests/vm/init sets up, after tests/vm/radios.

#include "drivers/bluetooth/sockets.hpp"
#include "tests/daemon/spooling.hpp"

namespace mazespool::test {
namespace {

namespace bluetooth = drivers::bluetooth;

/// The second of the two adapters plays the printer's.
const drivers::BluetoothAddress kPrinter{{0x00, 0xAA, 0x01, 0x01, 0x00, 0x01}};

class Bluetooth : public testing::Test {
protected:
  void listen_on(std::uint8_t channel) {
    listener = Descriptor(
        checked(::socket(AF_BLUETOOTH, SOCK_STREAM | SOCK_CLOEXEC, bluetooth::kRfcomm), "socket"));
    const bluetooth::RfcommAddress here{.device = bluetooth::number_of(kPrinter),
                                        .channel = channel};
    checked(::bind(listener.get(), reinterpret_cast<const sockaddr*>(&here), sizeof here), "bind");
    checked(::listen(listener.get(), 1), "listen");
  }

  void answer(const PrinterBuild& build = {}) {
    ASSERT_NE(listener.wait_for(POLLIN, std::chrono::minutes(1)), 0) << daemon.log();
    printer.emplace(build, Descriptor(::accept4(listener.get(), nullptr, nullptr,
                                                SOCK_NONBLOCK | SOCK_CLOEXEC)));
  }

  api::JobId print(const std::string& parameters) {
    daemon.add_printer("p", "generic-80", format_uri(kPrinter) + parameters);
    return client.print({.settings = {{"size", {"6x6"}}, {"count", {"2"}}}}).id;
  }

  [[nodiscard]] bool finishes(api::JobId id) const {
    return eventually([&] { return client.job(id).state == JobState::done; });
  }

  RunningDaemon daemon;
  const api::Client& client = daemon.client;
  Descriptor listener;
  std::optional<SimulatedPrinter> printer;
};

TEST_F(Bluetooth, AReceiptArrivesWholeOnTheUsualChannelOrTheOneGiven) {
  for (const auto& [channel, parameters, speech] :
       {std::tuple{1, "", Speech::confirmations}, {7, "?channel=7", Speech::mute}}) {
    listen_on(channel);
    const api::JobId id = print(parameters);
    answer({speech});
    ASSERT_TRUE(finishes(id)) << daemon.log();
    EXPECT_TRUE(printer->paper() == bytes_of(client.job_content(id))) << channel;
    client.remove_printer("p");
  }
}

TEST_F(Bluetooth, AJobWaitsForThePrinterAndABrokenSheetIsPrintedAgain) {
  const api::JobId id = print("?channel=2");
  ASSERT_TRUE(eventually([&] { return client.printer("p").state == PrinterState::offline; }));
  EXPECT_THAT(client.printer("p").message, HasSubstr("check that it is"));
  listen_on(2);
  answer();
  printer->suffer(Mishap::paper_out, 3000);
  ASSERT_TRUE(eventually([&] { return client.printer("p").state == PrinterState::paper_out; }));
  const std::string stub = printer->paper();
  printer.reset();
  answer();
  ASSERT_TRUE(finishes(id)) << daemon.log();
  const RollReport roll = check_roll(stub + printer->paper(), client.job_content(id));
  EXPECT_EQ(roll.fault, "");
  EXPECT_EQ(roll.extra, 1);
}

} // namespace
} // namespace mazespool::test
