// Runs inside the machine that tests/vm/init sets up.

#include "tests/daemon/spooling.hpp"
#include "tests/support/plotter_firmware.hpp"

#include <fcntl.h>
#include <linux/usb/g_printer.h>
#include <sys/ioctl.h>
#include <sys/mount.h>
#include <termios.h>

#include <fstream>

namespace mazespool::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* kPlug = "/sys/kernel/config/usb_gadget/printer/UDC";
constexpr int kAllWell = PRINTER_NOT_ERROR | PRINTER_SELECTED;

const Settings kTwoPictures{{"style", {"raster"}}, {"size", {"6x6"}}, {"count", {"2"}}};

Descriptor open_far_end(const char* path) {
  EXPECT_TRUE(eventually([&] { return fs::exists(path); }));
  Descriptor end(checked(::open(path, O_RDWR | O_NONBLOCK | O_NOCTTY | O_CLOEXEC), path));
  if (termios modes{}; ::isatty(end.get()) != 0 && ::tcgetattr(end.get(), &modes) == 0) {
    ::cfmakeraw(&modes);
    ::tcsetattr(end.get(), TCSAFLUSH, &modes);
  }
  return end;
}

class Ports : public testing::Test {
protected:
  api::JobId print(const std::string& model, const std::string& device, const Settings& settings) {
    daemon.add_printer("p", model, device);
    return client.print({.settings = settings}).id;
  }
  [[nodiscard]] std::string bytes(api::JobId id) const { return bytes_of(client.job_content(id)); }
  [[nodiscard]] bool reaches(PrinterState state) const {
    return eventually([&] { return client.printer("p").state == state; });
  }
  [[nodiscard]] api::Job finished(api::JobId id) const {
    EXPECT_TRUE(eventually([&] { return client.job(id).state == JobState::done; })) << daemon.log();
    return client.job(id);
  }

  RunningDaemon daemon;
  const api::Client& client = daemon.client;
};

TEST_F(Ports, APlotArrivesWholeOverCentronics) {
  const api::JobId id = print("fp-100", "parallel:/dev/lp0", {});
  EXPECT_FALSE(finished(id).confirmed);
  EXPECT_EQ(read_file("/mnt/lp0"), bytes(id));
}

TEST_F(Ports, AnHpglAndAGrblPlotArriveWholeOverThreeWires) {
  for (const std::string model : {"hp-7440a", "grbl"}) {
    const auto plotter = model == "grbl" ? grbl_firmware() : hpgl_firmware(60);
    plotter->move_time = std::chrono::milliseconds(10);
    const Descriptor cable = open_far_end("/dev/ttyS2");
    const api::JobId id = print(model, "serial:/dev/ttyS1?flow=none",
                                {{"size", {"8x8"}}, {"shape", {"circle"}}, {"bare", {"true"}}});
    std::jthread machine([&](const std::stop_token& stop) {
      while (!stop.stop_requested()) {
        std::array<char, 256> bytes{};
        if (cable.wait_for(POLLIN, Milliseconds(2)) != 0) {
          const ssize_t count = checked(::read(cable.get(), bytes.data(), bytes.size()), "read");
          plotter->receive({bytes.data(), static_cast<std::size_t>(count)});
        }
        plotter->work(std::chrono::steady_clock::now());
        const std::string said = plotter->speak();
        EXPECT_EQ(::write(cable.get(), said.data(), said.size()), std::ssize(said));
      }
    });
    EXPECT_TRUE(finished(id).confirmed) << model;
    EXPECT_TRUE(reaches(PrinterState::load_paper));
    machine = {};
    EXPECT_EQ(plotter->overruns, 0) << model;
    EXPECT_EQ(plotter->obeyed, bytes(id));
    client.remove_printer("p");
  }
}

TEST_F(Ports, AReceiptArrivesWholeOverSerialWithEachFlowControl) {
  for (const std::string flow : {"auto", "dtrdsr", "rtscts", "xonxoff"}) {
    SimulatedPrinter printer({.chatty = true}, open_far_end("/dev/ttyS2"));
    const api::JobId id =
        print("tm-t88v", "serial:/dev/ttyS1?baud=115200&parity=even&flow=" + flow, {});
    EXPECT_TRUE(finished(id).confirmed) << flow;
    EXPECT_TRUE(printer.paper() == bytes(id)) << flow;
    client.remove_printer("p");
  }
}

TEST_F(Ports, AUsbModemPrintsAtItsOwnSpeedWithNoFlowGiven) {
  SimulatedPrinter printer({}, open_far_end("/dev/ttyGS0"));
  // At this rate on a wire, the job would take many minutes.
  const api::JobId id = print("tm-t88v", "serial:/dev/ttyACM0?baud=300", kTwoPictures);
  EXPECT_TRUE(finished(id).confirmed);
  EXPECT_TRUE(printer.paper() == bytes(id));
}

TEST_F(Ports, NothingGoesOverSerialBetweenXoffAndXon) {
  const Descriptor plotter = open_far_end("/dev/ttyS2");
  std::string received;
  const auto receives = [&](Milliseconds patience) {
    std::array<char, 4096> bytes{};
    const bool any = plotter.wait_for(POLLIN, patience) != 0;
    received.append(bytes.data(),
                    any ? checked(::read(plotter.get(), bytes.data(), bytes.size()), "read") : 0);
    return any;
  };
  const api::JobId id =
      print("fa-10", "serial:/dev/ttyS1?baud=2400&flow=xonxoff", {{"size", {"6x6"}}});
  ASSERT_TRUE(receives(std::chrono::minutes(1)));
  // A byte after XOFF is not XON.
  ASSERT_EQ(::write(plotter.get(), "\x13?", 2), 2);
  while (receives(std::chrono::seconds(1))) {
  }
  EXPECT_LT(received.size(), bytes(id).size());
  ASSERT_EQ(::write(plotter.get(), "\x11", 1), 1);
  EXPECT_TRUE(eventually([&, whole = bytes(id)] { return !receives({}) && received == whole; }));
}

TEST_F(Ports, ASerialPortThatVanishesAfterXoffIsOpenedAgain) {
  const Descriptor plotter = open_far_end("/dev/ttyS2");
  const api::JobId id =
      print("fa-10", "serial:/dev/ttyS1?baud=2400&flow=xonxoff", {{"size", {"6x6"}}});
  ASSERT_NE(plotter.wait_for(POLLIN, std::chrono::minutes(1)), 0);
  ASSERT_EQ(::write(plotter.get(), "\x13", 1), 1);
  while (plotter.wait_for(POLLIN, std::chrono::seconds(1)) != 0) {
    ::tcflush(plotter.get(), TCIFLUSH);
  }
  // This is what the kernel does when an adapter is unplugged.
  checked(
      ::ioctl(Descriptor(::open("/dev/ttyS1", O_RDWR | O_NONBLOCK | O_NOCTTY)).get(), TIOCVHANGUP),
      "ioctl");
  ASSERT_TRUE(reaches(PrinterState::load_paper)) << daemon.log();
  client.change_printer("p", PrinterAction::loaded);
  EXPECT_EQ(finished(id).state, JobState::done);
}

TEST_F(Ports, AreDiscovered) {
  std::map<std::string, std::string> models;
  for (const api::FoundDevice& found : client.discover()) {
    models[found.device] = found.model;
  }
  using testing::Pair;
  EXPECT_THAT(models, testing::IsSupersetOf({Pair("usb://04b8:0202?serial=J7KF01", "tm-t88iii"),
                                             Pair("parallel:/dev/lp0", ""),
                                             Pair("serial:/dev/ttyS1", "")}));
}

class Usb : public Ports, public testing::WithParamInterface<const char*> {
protected:
  Usb() { replug(); }

  void unplug() {
    printer.reset();
    std::ofstream(kPlug) << '\n';
    EXPECT_TRUE(eventually([] { return !fs::exists("/dev/usb/lp0"); }));
  }

  void replug() {
    unplug();
    write_file(kPlug, "dummy_udc.0");
    EXPECT_TRUE(eventually([] { return fs::exists("/dev/usb/lp0"); }));
    Descriptor end = open_far_end("/dev/g_printer0");
    gadget = end.get();
    set_lines(kAllWell);
    // The gadget takes data only once it has been read from.
    std::ignore = end.wait_for(POLLIN, {});
    printer.emplace(PrinterBuild{speech}, std::move(end));
  }

  void set_lines(int status) const {
    checked(::ioctl(gadget, GADGET_SET_PRINTER_STATUS, status), "ioctl");
  }

  Speech speech = Speech::confirmations;
  std::optional<SimulatedPrinter> printer;
  int gadget = -1;
};

TEST_P(Usb, AReceiptArrivesWholeAndIsConfirmed) {
  const api::JobId id = print("tm-t88v", GetParam(), kTwoPictures);
  EXPECT_TRUE(finished(id).confirmed);
  EXPECT_TRUE(printer->paper() == bytes(id));
}

TEST_P(Usb, PaperOutOnTheStatusLinesIsWaitedOut) {
  speech = Speech::mute;
  replug();
  printer->suffer(Mishap::paper_out, 5000);
  printer->at_byte(5000, [this] { set_lines(PRINTER_SELECTED | PRINTER_PAPER_EMPTY); });
  const api::JobId id = print("tm-t88v", GetParam(), kTwoPictures);
  ASSERT_TRUE(reaches(PrinterState::paper_out)) << daemon.log();
  set_lines(kAllWell);
  printer->mend();
  EXPECT_FALSE(finished(id).confirmed);
  EXPECT_TRUE(eventually([&, whole = bytes(id)] { return printer->paper() == whole; }));
}

TEST_P(Usb, APortStatusOfZeroStopsNothing) {
  set_lines(0);
  EXPECT_TRUE(finished(print("tm-t88v", GetParam(), kTwoPictures)).confirmed);
}

TEST_P(Usb, ASheetThatWasUnpluggedIsPrintedAgain) {
  printer->suffer(Mishap::busy, 5000);
  const api::JobId id = print("tm-t88v", GetParam(), kTwoPictures);
  ASSERT_TRUE(eventually([&] { return printer->has_suffered(); }));
  const std::string stub = printer->paper();
  unplug();
  ASSERT_TRUE(eventually([&] { return client.job(id).state == JobState::queued; })) << daemon.log();
  EXPECT_TRUE(eventually(
      [&] { return client.job(id).reason.find("plug the printer in") != std::string::npos; }));
  replug();
  EXPECT_TRUE(finished(id).confirmed);
  const RollReport roll = check_roll(stub + printer->paper(), client.job_content(id));
  EXPECT_EQ(roll.fault, "");
  EXPECT_EQ(roll.extra, 1);
}

INSTANTIATE_TEST_SUITE_P(, Usb,
                         testing::Values("parallel:/dev/usb/lp0", "usb://04b8:0202?serial=J7KF01"));

TEST_F(Ports, AFullDiskRefusesNewJobsAndPrintsTheAccepted) {
  daemon.end(SIGTERM);
  ASSERT_EQ(::mount("tmpfs", daemon.state.c_str(), "tmpfs", 0, "size=4m"), 0);
  daemon.start();
  SimulatedPrinter printer({.plugged_in = false});
  const api::JobId id = print("tm-t88v", printer.uri(), kTwoPictures);
  std::ofstream(daemon.state / "filler") << std::string(4 << 20, 'x');
  std::string refusal;
  while (refusal.empty()) {
    refusal = refusal_of([&] { client.print({.settings = kTwoPictures, .hold = true}); });
  }
  EXPECT_THAT(refusal, HasSubstr("disk is full"));
  printer.plug_in();
  EXPECT_TRUE(finished(id).confirmed);
  EXPECT_TRUE(printer.paper() == bytes(id));
  fs::remove(daemon.state / "filler");
  EXPECT_TRUE(finished(client.print({}).id).confirmed);
}

} // namespace
} // namespace mazespool::test
