#include "drivers/ports.hpp"
#include "drivers/usb_bus.hpp"

#include <fmt/core.h>

#include <array>
#include <thread>

namespace mazespool::drivers {
namespace {

using namespace std::chrono_literals;

struct Quirks {
  std::uint16_t vendor = 0;
  std::uint16_t product = 0;
  bool one_way = false;
  bool reset_after_work = false;
  bool keep_from_usblp = false;
};

/// USB-to-Centronics cables: Prolific's and QinHeng's.
constexpr std::array kQuirks{
    Quirks{0x067b, 0x2305, true, true, true},
    Quirks{0x1a86, 0x7584, false, false, true},
};

constexpr std::uint8_t kGetPortStatus = 1;
constexpr std::uint8_t kSoftReset = 2;
constexpr unsigned kRequestTime = 500;

Quirks quirks_of(const UsbAddress& address) {
  const auto* found = std::ranges::find_if(kQuirks, [&](const Quirks& quirks) {
    return quirks.vendor == address.vendor && quirks.product == address.product;
  });
  return found == kQuirks.end() ? Quirks{} : *found;
}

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

class UsbPort final : public Port {
public:
  explicit UsbPort(const UsbAddress& address)
      : printer_(find_printer(bus_, address)), quirks_(quirks_of(address)) {
    libusb_device_handle* handle = nullptr;
    check(libusb_open(printer_.device, &handle));
    handle_.reset(handle);
    detached_ = libusb_detach_kernel_driver(handle, printer_.interface) == 0;
    check(libusb_claim_interface(handle, printer_.interface));
    if (printer_.alternate != 0) {
      check(libusb_set_interface_alt_setting(handle, printer_.interface, printer_.alternate));
    }
  }

  ~UsbPort() override {
    libusb_release_interface(handle_.get(), printer_.interface);
    if (detached_ && !quirks_.keep_from_usblp) {
      libusb_attach_kernel_driver(handle_.get(), printer_.interface);
    }
  }

  std::size_t write(std::string_view data, Milliseconds patience) override {
    std::string piece(data.substr(0, 4096));
    return transfer(printer_.out, piece, patience);
  }

  bool drain(Milliseconds /*patience*/) override { return true; }

  [[nodiscard]] bool two_way() const override { return printer_.in != 0 && !quirks_.one_way; }

  std::string read(Milliseconds patience) override {
    std::string bytes(512, '\0');
    bytes.resize(transfer(printer_.in, bytes, patience));
    if (bytes.empty()) {
      // Some printers answer every poll with an empty packet.
      std::this_thread::sleep_for(std::min(patience, 5ms));
    }
    return bytes;
  }

  Condition lines() override {
    unsigned char status = 0;
    const int count = printer_.standard ? request(LIBUSB_ENDPOINT_IN | +LIBUSB_RECIPIENT_INTERFACE,
                                                  kGetPortStatus, &status, 1)
                                        : 0;
    if (count == LIBUSB_ERROR_NO_DEVICE) {
      check(count);
    }
    return count == 1 ? centronics_condition(status) : Condition::ready;
  }

  void finish() override {
    if (!quirks_.reset_after_work) {
      return;
    }
    // The reset empties the cable's own buffer, and nothing tells when that has drained.
    std::this_thread::sleep_for(2s);
    if (request(LIBUSB_RECIPIENT_OTHER, kSoftReset, nullptr, 0) < 0) {
      request(LIBUSB_RECIPIENT_INTERFACE, kSoftReset, nullptr, 0);
    }
  }

private:
  void check(int result) const {
    if (result >= 0) {
      return;
    }
    const int error = result == LIBUSB_ERROR_NO_DEVICE ? ENODEV
                      : result == LIBUSB_ERROR_BUSY    ? EBUSY
                                                       : EIO;
    throw DeviceError(result == LIBUSB_ERROR_ACCESS
                          ? printer_.permission_problem()
                          : open_problem(format_uri(printer_.address), error, "lp"));
  }

  int request(int target, std::uint8_t number, unsigned char* data, std::uint16_t size) {
    return libusb_control_transfer(handle_.get(), LIBUSB_REQUEST_TYPE_CLASS | target, number, 0,
                                   printer_.interface, data, size, kRequestTime);
  }

  /// A transfer that times out may have moved a part.
  std::size_t transfer(unsigned char endpoint, std::string& bytes, Milliseconds patience) {
    int moved = 0;
    // To libusb a time-out of 0 is no time-out.
    const int result = libusb_bulk_transfer(
        handle_.get(), endpoint, reinterpret_cast<unsigned char*>(bytes.data()),
        static_cast<int>(bytes.size()), &moved, std::max(patience, 1ms).count());
    if (result == LIBUSB_ERROR_PIPE) {
      check(libusb_clear_halt(handle_.get(), endpoint));
      std::this_thread::sleep_for(patience);
    } else if (result != LIBUSB_ERROR_TIMEOUT) {
      check(result);
    }
    return moved;
  }

  UsbBus bus_;
  UsbPrinter printer_;
  Quirks quirks_;
  std::unique_ptr<libusb_device_handle, void (*)(libusb_device_handle*)> handle_{nullptr,
                                                                                 libusb_close};
  bool detached_ = false;
};

} // namespace

std::unique_ptr<Port> open_port(const UsbAddress& address) {
  return std::make_unique<UsbPort>(address);
}

} // namespace mazespool::drivers
