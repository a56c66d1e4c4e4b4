#pragma once

#include "tests/drivers/workbench.hpp"

#include <optional>

namespace mazespool::test {

/// The bench's printer as the only device on a USB bus. fake_libusb.cpp takes the place of libusb
/// in the program that links it.
///
/// It behaves like the host driver of the Raspberry Pi Zero to 3: a transfer that is cancelled or
/// times out reports no bytes, whatever it has moved.
struct FakeUsb {
  FakeUsb(Workbench& its_bench, std::uint16_t its_vendor, std::uint16_t its_product);
  FakeUsb(const FakeUsb&) = delete;
  FakeUsb& operator=(const FakeUsb&) = delete;
  ~FakeUsb();

  Workbench& bench;
  std::uint16_t vendor;
  std::uint16_t product;
  /// Selected, with paper and no error.
  unsigned char port_status = 0x18;
  /// A write stalls the endpoint while the printer is in trouble.
  bool stalls = false;

  int reads = 0;
  /// What the printer had yet to work through, at each soft reset.
  std::vector<std::size_t> resets;
};

} // namespace mazespool::test
