#include "drivers/ports/usb_bus.hpp"

#include "drivers/port.hpp"

#include <fmt/format.h>

#include <array>
#include <fstream>
#include <optional>
#include <span>

namespace mazespool::drivers {
namespace {

constexpr int kTwoWayProtocol = 2;

/// The kernel's name for the place where it is plugged in, such as 1-1.2.
std::string port_of(libusb_device* device) {
  std::array<std::uint8_t, 8> hops{};
  const int count = std::max(libusb_get_port_numbers(device, hops.data(), hops.size()), 0);
  return fmt::format("{}-{}", libusb_get_bus_number(device),
                     fmt::join(hops.begin(), hops.begin() + count, "."));
}

std::optional<UsbPrinter> read_interface(const libusb_interface_descriptor& setting) {
  UsbPrinter printer{.interface = setting.bInterfaceNumber,
                     .alternate = setting.bAlternateSetting,
                     .standard = setting.bInterfaceClass == LIBUSB_CLASS_PRINTER};
  for (const auto& endpoint : std::span(setting.endpoint, setting.bNumEndpoints)) {
    const bool inward = (endpoint.bEndpointAddress & LIBUSB_ENDPOINT_IN) != 0;
    const bool bulk =
        (endpoint.bmAttributes & LIBUSB_TRANSFER_TYPE_MASK) == LIBUSB_TRANSFER_TYPE_BULK;
    if (bulk && inward && printer.in == 0) {
      printer.in = endpoint.bEndpointAddress;
    } else if (bulk && !inward && printer.out == 0) {
      printer.out = endpoint.bEndpointAddress;
    }
  }
  if (printer.standard && setting.bInterfaceProtocol != kTwoWayProtocol) {
    printer.in = 0;
  }
  // Higher protocols of the class wrap the data in packets.
  const bool plain = printer.standard && setting.bInterfaceProtocol <= kTwoWayProtocol;
  const bool vendors_own = setting.bInterfaceClass == LIBUSB_CLASS_VENDOR_SPEC;
  if ((!plain && !vendors_own) || printer.out == 0) {
    return std::nullopt;
  }
  return printer;
}

std::optional<UsbPrinter> best_interface(libusb_device* device) {
  libusb_config_descriptor* found = nullptr;
  if (libusb_get_active_config_descriptor(device, &found) != 0) {
    return std::nullopt;
  }
  const std::unique_ptr<libusb_config_descriptor, void (*)(libusb_config_descriptor*)> config(
      found, libusb_free_config_descriptor);
  const auto merit = [](const UsbPrinter& printer) {
    return std::pair(printer.standard, printer.in != 0);
  };
  std::optional<UsbPrinter> best;
  for (const auto& interface : std::span(config->interface, config->bNumInterfaces)) {
    for (const auto& setting : std::span(interface.altsetting, interface.num_altsetting)) {
      const auto printer = read_interface(setting);
      if (printer && (!best || merit(*printer) > merit(*best))) {
        best = printer;
      }
    }
  }
  return best;
}

} // namespace

std::string UsbPrinter::attribute(const std::string& name) const {
  std::ifstream file(fmt::format("/sys/bus/usb/devices/{}/{}", address.port, name));
  std::string value;
  std::getline(file, value);
  return value;
}

std::string UsbPrinter::device_file() const {
  return fmt::format("/dev/bus/usb/{:03}/{:03}", libusb_get_bus_number(device),
                     libusb_get_device_address(device));
}

std::string UsbPrinter::permission_problem() const {
  return open_problem(device_file(), EACCES, "lp") +
         fmt::format("; if the device is not of that group, add the udev rule SUBSYSTEM==\"usb\", "
                     "ATTR{{idVendor}}==\"{:04x}\", ATTR{{idProduct}}==\"{:04x}\", GROUP=\"lp\"",
                     address.vendor, address.product);
}

UsbBus::UsbBus() {
  libusb_context* context = nullptr;
  // It fails on a machine without USB, where there is then nothing to find.
  if (libusb_init(&context) != 0) {
    return;
  }
  context_.reset(context);
  libusb_device** list = nullptr;
  const ssize_t count = std::max<ssize_t>(libusb_get_device_list(context, &list), 0);
  devices_.reset(list);
  for (libusb_device* device : std::span(list, count)) {
    if (auto printer = best_interface(device)) {
      libusb_device_descriptor identity{};
      libusb_get_device_descriptor(device, &identity);
      printer->device = device;
      printer->address = {identity.idVendor, identity.idProduct, "", port_of(device)};
      printer->address.serial = printer->attribute("serial");
      printers_.push_back(*printer);
    }
  }
}

} // namespace mazespool::drivers
