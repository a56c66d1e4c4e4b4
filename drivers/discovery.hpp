#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mazespool::drivers {

struct Discovery {
  /// An address that survives a reboot, and tells it from others of its kind.
  std::string device;
  std::string description;
  /// Empty if there is no telling.
  std::string_view model;
  std::string problem;
};

/// The model that an IEEE 1284 ID or a product name suggests; empty if none.
using ModelGuess = std::string_view (*)(std::string_view identity);

/// USB printers, parallel and serial ports, paired Bluetooth printers, and this machine's CUPS
/// queues. Reads only what the kernel, BlueZ and CUPS already know: nothing is sent to a printer.
std::vector<Discovery> discover_devices(ModelGuess guess_model);

} // namespace mazespool::drivers
