#include "drivers/device_uri.hpp"
#include "drivers/folder.hpp"
#include "drivers/ports/ports.hpp"
#include "renderers/spec/model.hpp"
#include "tests/support/scratch.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

namespace mazespool::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::ThrowsMessage;

template <class Address>
Address address_of(std::string_view uri) {
  return std::get<Address>(drivers::parse_device_uri(uri).address);
}

bool shared(std::string_view first, std::string_view second) {
  return drivers::same_port(drivers::parse_device_uri(first), drivers::parse_device_uri(second));
}

TEST(DeviceUri, ReadsEachKind) {
  EXPECT_EQ(address_of<drivers::ParallelAddress>("parallel:/dev/usb//lp0").path, "/dev/usb/lp0");
  EXPECT_EQ(format_uri(address_of<drivers::UsbAddress>("usb://04B8:202?port=1-1.2&serial=X1")),
            "usb://04b8:0202?serial=X1&port=1-1.2");
  const auto serial =
      address_of<drivers::SerialAddress>("serial:/dev/ttyS1?baud=9600&parity=odd&flow=xonxoff");
  EXPECT_EQ(serial.baud, 9600);
  EXPECT_EQ(serial.parity, drivers::SerialAddress::Parity::odd);
  EXPECT_EQ(serial.flow, drivers::SerialAddress::Flow::xon_xoff);
  EXPECT_EQ(
      format_uri(address_of<drivers::BluetoothAddress>("bluetooth://66:22:ab:01:CD:0f?channel=2")),
      "bluetooth://66:22:AB:01:CD:0F?channel=2");
  EXPECT_TRUE(shared("bluetooth://66:22:AB:01:CD:0F", "bluetooth://66:22:ab:01:cd:0f?channel=1"));
  EXPECT_FALSE(shared("bluetooth://66:22:AB:01:CD:0F", "bluetooth://66:22:AB:01:CD:10"));
  EXPECT_EQ(address_of<drivers::SocketAddress>("socket://kitchen").port, 9100);
  EXPECT_EQ(address_of<drivers::SocketAddress>("socket://[fd00::1]:9101/").host, "fd00::1");
  EXPECT_EQ(address_of<drivers::QueueAddress>("cups:Office").resource, "/printers/Office");
  EXPECT_EQ(address_of<drivers::QueueAddress>("ipp://study").resource, "/ipp/print");
  EXPECT_TRUE(address_of<drivers::QueueAddress>("ipps://study:443/printers/a").encrypted);
  EXPECT_TRUE(address_of<drivers::FolderAddress>("preview:/srv/what?").preview);
  EXPECT_FALSE(drivers::parse_device_uri("parallel:/dev/lp0?status=off").trust_status);
}

TEST(DeviceUri, RefusesWhatItWouldHaveToGuess) {
  for (const char* uri : {"",
                          "/dev/lp0",
                          "lpt:1",
                          "parallel:",
                          "parallel:lp0",
                          "parallel:/dev/lp0?baud=9600",
                          "bluetooth://66:22:AB:01:CD",
                          "bluetooth://66:22:AB:01:C:DEF",
                          "bluetooth://66:22:AB:01:CD:EG",
                          "bluetooth://66:22:AB:01:CD:EF?channel=31",
                          "usb://04b8",
                          "usb://04b8:10000",
                          "usb:04b8:0202",
                          "serial:/dev/ttyS0?baud=fast",
                          "serial:/dev/ttyS0?baud=0",
                          "serial:/dev/ttyS0?flow=dsr",
                          "serial:/dev/ttyS0?baud=300&baud=600",
                          "socket://",
                          "socket://a:0",
                          "socket://a:65536",
                          "socket://[::1",
                          "socket://a/b",
                          "cups:",
                          "cups:a/b",
                          "ipp:///x",
                          "file:here",
                          "file:/a\nb"}) {
    EXPECT_THROW(drivers::parse_device_uri(uri), drivers::BadDeviceUri) << uri;
  }
}

TEST(DeviceUri, KnowsOnePortUnderTwoAddresses) {
  const Scratch scratch;
  write_file(scratch / "port", "");
  fs::create_symlink(scratch / "port", scratch / "link");
  EXPECT_TRUE(shared("serial:" + (scratch / "port").string() + "?baud=9600",
                     "serial:" + (scratch / "link").string()));
  EXPECT_TRUE(shared("usb://067b:2305", "usb://067b:2305?port=1-1"));
  EXPECT_TRUE(shared("socket://a", "socket://a:9100"));
  EXPECT_FALSE(shared("usb://067b:2305?port=1-2", "usb://067b:2305?port=1-1"));
  EXPECT_FALSE(shared("parallel:/dev/no-lp0", "parallel:/dev/no-lp1"));
  EXPECT_FALSE(shared("file:/a", "file:/a"));
}

TEST(Discovery, GuessesTheModelFromTheId) {
  EXPECT_EQ(spec::guess_model("MFG:EPSON;CMD:ESC/POS;MDL:TM-T88V;"), "tm-t88v");
  EXPECT_EQ(spec::guess_model("MFG:EPSON;MDL:TM-T88III;"), "tm-t88iii");
  EXPECT_EQ(spec::guess_model("EPSON TM-m30III"), "tm-t20ii");
  EXPECT_EQ(spec::guess_model("IEEE-1284 Controller"), "");
}

TEST(Discovery, InDoubtGuessesAModelWhoseSheetsFit) {
  for (const char* identity : {"MFG:EPSON;CMD:ESC/POS;MDL:TM-T90;", "EPSON TM-T88II", "TM-T"}) {
    EXPECT_EQ(spec::guess_model(identity), "tm-t88iii") << identity;
  }
  EXPECT_EQ(spec::guess_model("EPSON TM-T70II"), "tm-t70");
  EXPECT_EQ(spec::guess_model("MFG:Nobody;CMD:ESC/POS;"), "generic-58");
  EXPECT_EQ(spec::guess_model("CMD:ESC/POS;MDL:POS-80;"), "generic-80");
}

TEST(Folder, NeverOverwritesOrFollowsALink) {
  const Scratch scratch;
  const drivers::Folder folder(scratch / "new/deeper");
  write_file(scratch / "precious", "kept");
  write_file(scratch / "new/deeper/job.bin", "kept");
  fs::create_symlink(scratch / "precious", scratch / "new/deeper/job-2.bin");

  const fs::path made = folder.add("job", "bin", [](const ByteSink& write) {
    write("ab");
    write("ab");
  });
  EXPECT_EQ(made, scratch / "new/deeper/job-3.bin");
  EXPECT_EQ(read_file(made), "abab");
  EXPECT_EQ(read_file(scratch / "precious"), "kept");
  EXPECT_EQ(read_file(scratch / "new/deeper/job.bin"), "kept");

  fs::create_symlink(scratch / "new", scratch / "link");
  EXPECT_THAT([&] { drivers::Folder(scratch / "link/deeper"); },
              ThrowsMessage<drivers::DeviceError>(HasSubstr("is a link")));
}

TEST(Folder, HoldsNoPartOfAFileWhoseWriterWasKilled) {
  const Scratch scratch;
  const drivers::Folder folder(scratch / "out");
  const auto write_too_much = [&] {
    const rlimit size{4096, 4096};
    const rlimit no_core{};
    ::setrlimit(RLIMIT_FSIZE, &size);
    ::setrlimit(RLIMIT_CORE, &no_core);
    std::signal(SIGXFSZ, SIG_DFL);
    std::ignore =
        folder.add("job", "bin", [](const ByteSink& write) { write(std::string(10'000, 'x')); });
  };
  EXPECT_EXIT(write_too_much(), testing::KilledBySignal(SIGXFSZ), "");
  EXPECT_FALSE(fs::exists(scratch / "out/job.bin"));
  std::ignore = folder.add("job", "bin", [](const ByteSink& write) { write("a"); });
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch / "out"), {}), 1);
}

TEST(ParallelPort, WritesToNoOrdinaryFile) {
  const Scratch scratch;
  write_file(scratch / "file", "kept");
  EXPECT_THAT([&] { open_port(drivers::ParallelAddress{scratch / "file"}); },
              ThrowsMessage<drivers::DeviceError>(HasSubstr("not a port")));
}

TEST(ParallelPort, TrustsPaperAndSelectLinesOnlyDuringAnError) {
  EXPECT_EQ(drivers::centronics_condition(0x18), drivers::Condition::ready);
  EXPECT_EQ(drivers::centronics_condition(0x28), drivers::Condition::ready);
  EXPECT_EQ(drivers::centronics_condition(0x30), drivers::Condition::paper_out);
  EXPECT_EQ(drivers::centronics_condition(0x10), drivers::Condition::error);
  EXPECT_EQ(drivers::centronics_condition(0x00), drivers::Condition::offline);
}

} // namespace
} // namespace mazespool::test
