#include "drivers/ports/ports.hpp"
#include "drivers/ports/usb_bus.hpp"
#include "drivers/ports/usb_quirks.hpp"
#include "drivers/ports/usb_transfer.hpp"

#include <fmt/core.h>

namespace mazespool::drivers {
namespace {

using namespace std::chrono_literals;

constexpr std::uint8_t kGetPortStatus = 1;
constexpr std::uint8_t kSoftReset = 2;
constexpr unsigned kRequestTime = 500;
constexpr auto kStallPause = 50ms;
constexpr std::size_t kLongestWrite = 4096;
constexpr std::size_t kLongestRead = 512;

UsbPrinter find_printer(const UsbBus& bus, const UsbAddress& wanted) {
  std::vector<UsbPrinter> matches = bus.printers();
  std::erase_if(matches, [&](const UsbPrinter& printer) {
    const bool lacks_serial = !wanted.serial.empty() && printer.address.serial.empty();
    return lacks_serial || !same_port({wanted}, {printer.address});
  });
  if (matches.empty()) {
    throw DeviceError(open_problem(format_uri(wanted), ENODEV, "lp"));
  }
  if (matches.size() > 1) {
    throw DeviceError(fmt::format("{} devices are {}; 'mazespool discover' gives each an address",
                                  matches.size(), format_uri(wanted)));
  }
  return matches.front();
}

/// A printer's interface, taken from the kernel's driver for as long as this lasts.
class Claim {
public:
  Claim(libusb_device_handle* device, int interface, bool give_back)
      : device_(device), interface_(interface) {
    reattach_ = libusb_detach_kernel_driver(device, interface) == 0 && give_back;
    error = libusb_claim_interface(device, interface);
  }
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;
  ~Claim() {
    libusb_release_interface(device_, interface_);
    if (reattach_) {
      libusb_attach_kernel_driver(device_, interface_);
    }
  }

  int error = 0;

private:
  libusb_device_handle* device_;
  int interface_;
  bool reattach_ = false;
};

class UsbPort final : public Port {
public:
  UsbPort(const UsbAddress& address, Clock& clock)
      : clock_(clock), printer_(find_printer(bus_, address)),
        quirks_(usb_quirks(address.vendor, address.product)), device_(open()),
        claim_(device_.get(), printer_.interface, !quirks_.keep_from_usblp),
        out_(bus_.context(), device_.get(), printer_.out),
        in_(bus_.context(), device_.get(), printer_.in), has_lines_(printer_.standard) {
    check(claim_.error);
    if (printer_.alternate != 0) {
      check(
          libusb_set_interface_alt_setting(device_.get(), printer_.interface, printer_.alternate));
    }
  }

  [[nodiscard]] Link link() const override {
    return {.two_way = printer_.in != 0 && !quirks_.one_way,
            .finish_needs_rest = quirks_.reset_after_work || quirks_.close_late};
  }

  std::size_t write(std::string_view data, Milliseconds patience) override {
    if (!drain(patience)) {
      return 0;
    }
    const std::string_view piece = data.substr(0, kLongestWrite);
    check(out_.submit(std::string(piece)));
    return piece.size();
  }

  bool drain(Milliseconds patience) override {
    if (out_.submitted() && out_.wait(patience)) {
      UsbTransfer::Outcome outcome = collect(out_, printer_.out);
      // Some printers stall the endpoint for as long as they are in trouble.
      if (!outcome.left.empty()) {
        clock_.sleep(kStallPause);
        check(out_.submit(std::move(outcome.left)));
      }
    }
    return !out_.submitted();
  }

  std::string read(Milliseconds patience) override {
    if (!in_.submitted()) {
      check(in_.submit(std::string(kLongestRead, '\0')));
    }
    if (!in_.wait(patience)) {
      // A write that has stalled is taken up again while its answer is awaited.
      drain({});
      return {};
    }
    std::string bytes = collect(in_, printer_.in).moved;
    if (bytes.empty()) {
      // Some printers answer every poll with an empty packet.
      clock_.sleep(std::min(patience, 5ms));
      drain({});
    }
    return bytes;
  }

  Condition lines() override {
    if (!has_lines_) {
      return Condition::ready;
    }
    unsigned char status = 0;
    const int count =
        request(LIBUSB_ENDPOINT_IN | +LIBUSB_RECIPIENT_INTERFACE, kGetPortStatus, &status, 1);
    if (count == LIBUSB_ERROR_NO_DEVICE) {
      check(count);
    }
    // One that does not answer this would cost a time-out at every look.
    has_lines_ = count == 1;
    return has_lines_ ? lines_.read(status) : Condition::ready;
  }

  /// The reset empties the cable's own buffer.
  void finish() override {
    if (quirks_.reset_after_work && request(LIBUSB_RECIPIENT_OTHER, kSoftReset, nullptr, 0) < 0) {
      request(LIBUSB_RECIPIENT_INTERFACE, kSoftReset, nullptr, 0);
    }
  }

private:
  [[nodiscard]] libusb_device_handle* open() const {
    libusb_device_handle* device = nullptr;
    check(libusb_open(printer_.device, &device));
    return device;
  }

  void check(int result) const {
    if (result >= 0) {
      return;
    }
    const std::string name = format_uri(printer_.address);
    switch (result) {
    case LIBUSB_ERROR_ACCESS:
      throw DeviceError(printer_.permission_problem());
    case LIBUSB_ERROR_NO_DEVICE:
      throw DeviceError(open_problem(name, ENODEV, "lp"));
    case LIBUSB_ERROR_BUSY:
      throw DeviceError(open_problem(name, EBUSY, "lp"));
    default:
      throw DeviceError(open_problem(name, EIO, "lp"));
    }
  }

  int request(int target, std::uint8_t number, unsigned char* data, std::uint16_t size) {
    return libusb_control_transfer(device_.get(), LIBUSB_REQUEST_TYPE_CLASS | target, number, 0,
                                   printer_.interface, data, size, kRequestTime);
  }

  UsbTransfer::Outcome collect(UsbTransfer& transfer, unsigned char endpoint) {
    UsbTransfer::Outcome outcome = transfer.collect();
    if (outcome.error == LIBUSB_ERROR_PIPE) {
      outcome.error = libusb_clear_halt(device_.get(), endpoint);
    }
    check(outcome.error);
    return outcome;
  }

  Clock& clock_;
  UsbBus bus_;
  UsbPrinter printer_;
  UsbQuirks quirks_;
  Handle<libusb_device_handle, libusb_close> device_;
  Claim claim_;
  UsbTransfer out_;
  UsbTransfer in_;
  bool has_lines_;
  UsbStatusLines lines_;
};

} // namespace

std::unique_ptr<Port> open_port(const UsbAddress& address, Clock& clock) {
  return std::make_unique<UsbPort>(address, clock);
}

} // namespace mazespool::drivers
