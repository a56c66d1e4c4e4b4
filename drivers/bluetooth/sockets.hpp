#pragma once

#include "drivers/device_uri.hpp"

#include <sys/socket.h>

#include <algorithm>
#include <bit>

/// The kernel's socket addresses for Bluetooth, for which it installs no header.
namespace mazespool::drivers::bluetooth {

inline constexpr int kL2cap = 0;
inline constexpr int kRfcomm = 3;

/// With its last byte first.
using DeviceNumber = std::array<std::uint8_t, 6>;

inline DeviceNumber number_of(const BluetoothAddress& address) {
  DeviceNumber number{};
  std::ranges::reverse_copy(address.bytes, number.begin());
  return number;
}

struct L2capAddress {
  static_assert(std::endian::native == std::endian::little);

  sa_family_t family = AF_BLUETOOTH;
  std::uint16_t service = 0;
  DeviceNumber device{};
  std::uint16_t fixed_channel = 0;
  std::uint8_t device_type = 0;
};

struct RfcommAddress {
  sa_family_t family = AF_BLUETOOTH;
  DeviceNumber device{};
  std::uint8_t channel = 0;
};

} // namespace mazespool::drivers::bluetooth
