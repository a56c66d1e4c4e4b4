#pragma once

#include "base/descriptor.hpp"
#include "base/handle.hpp"

#include <libusb.h>

#include <string>

namespace mazespool::drivers {

/// One bulk transfer at a time on one endpoint, with no time-out.
///
/// A time-out is a cancel, and the host drivers of the Raspberry Pi Zero to 3 report no bytes for a
/// cancelled transfer that has moved some. Polling with time-outs would so repeat what is written
/// and drop what is read. A transfer is therefore left pending until it ends by itself, and is
/// cancelled only when this is destroyed.
class UsbTransfer {
public:
  UsbTransfer(libusb_context* context, libusb_device_handle* device, unsigned char endpoint);
  UsbTransfer(const UsbTransfer&) = delete;
  UsbTransfer& operator=(const UsbTransfer&) = delete;
  ~UsbTransfer();

  /// Starts to send `bytes`, or to receive as many. Returns libusb's error, or 0.
  int submit(std::string bytes);
  /// From submit() until collect().
  [[nodiscard]] bool submitted() const { return submitted_; }
  /// Whether it has ended within `patience`.
  bool wait(Milliseconds patience);

  struct Outcome {
    /// libusb's, or 0.
    int error = 0;
    std::string moved;
    std::string left;
  };
  /// Once it has ended.
  Outcome collect();

private:
  libusb_context* context_;
  libusb_device_handle* device_;
  unsigned char endpoint_;
  Handle<libusb_transfer, libusb_free_transfer> transfer_;
  std::string bytes_;
  bool submitted_ = false;
  int ended_ = 0;
};

} // namespace mazespool::drivers
