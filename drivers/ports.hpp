#pragma once

#include "drivers/device_uri.hpp"
#include "drivers/port.hpp"

namespace mazespool::drivers {

// One for each kind of port, each in a file of its own. They throw DeviceError.
std::unique_ptr<Port> open_port(const ParallelAddress& address);
std::unique_ptr<Port> open_port(const SerialAddress& address);
std::unique_ptr<Port> open_port(const SocketAddress& address);
std::unique_ptr<Port> open_port(const UsbAddress& address);

/// For a device that is_port().
inline std::unique_ptr<Port> open_device(const DeviceUri& device) {
  const auto open = [](const auto& address) -> std::unique_ptr<Port> {
    if constexpr (requires { open_port(address); }) {
      return open_port(address);
    }
    throw std::logic_error("the device is not a port");
  };
  return std::visit(open, device.address);
}

} // namespace mazespool::drivers
