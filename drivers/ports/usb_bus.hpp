#pragma once

#include "drivers/device_uri.hpp"

#include <libusb.h>

#include <memory>
#include <string>
#include <vector>

namespace mazespool::drivers {

/// A USB device's printing interface.
struct UsbPrinter {
  libusb_device* device = nullptr;
  /// With both its serial number, if it has one, and its port.
  UsbAddress address;
  int interface = 0;
  int alternate = 0;
  /// Endpoints; `in` is 0 if it is one-way.
  unsigned char out = 0;
  unsigned char in = 0;
  /// Of the printer class, and so knows that class's requests.
  bool standard = false;

  /// One of the kernel's attributes of the device; needs no permission. Empty if it has none.
  [[nodiscard]] std::string attribute(const std::string& name) const;
  [[nodiscard]] std::string device_file() const;
  /// What to say if the device file cannot be opened for want of permission.
  [[nodiscard]] std::string permission_problem() const;
};

/// The devices that are plugged in at the moment of its making.
class UsbBus {
public:
  UsbBus();

  /// Those with a printer-class interface or, failing that, a vendor's own with bulk output.
  [[nodiscard]] const std::vector<UsbPrinter>& printers() const { return printers_; }
  [[nodiscard]] libusb_context* context() const { return context_.get(); }

private:
  std::unique_ptr<libusb_context, void (*)(libusb_context*)> context_{nullptr, libusb_exit};
  std::unique_ptr<libusb_device*, void (*)(libusb_device**)> devices_{
      nullptr, [](libusb_device** list) { libusb_free_device_list(list, 1); }};
  std::vector<UsbPrinter> printers_;
};

} // namespace mazespool::drivers
