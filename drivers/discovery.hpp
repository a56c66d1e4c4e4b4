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
  std::string model;
  std::string problem;
};

/// USB printers, parallel and serial ports, and this machine's CUPS queues. Reads only what the
/// kernel and CUPS already know: nothing is sent to a printer or over the network.
std::vector<Discovery> discover_devices();

/// The model that an IEEE 1284 ID or a product name suggests; empty if none.
std::string guess_model(std::string_view identity);

} // namespace mazespool::drivers
