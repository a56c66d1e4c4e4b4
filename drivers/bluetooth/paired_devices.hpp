#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace mazespool::drivers::bluetooth {

struct PairedDevice {
  /// Such as 66:22:AB:01:CD:EF.
  std::string address;
  /// As the device gives it: any text.
  std::string name;
  std::uint32_t device_class = 0;
  bool has_serial_port = false;

  [[nodiscard]] bool calls_itself_printer() const;
  /// Computers, phones and headsets often have a serial port too.
  [[nodiscard]] bool is_something_else() const;
};

/// Those that BlueZ knows; none if it is not running. Nothing is sent over the air.
std::vector<PairedDevice> paired_devices();

} // namespace mazespool::drivers::bluetooth
