#pragma once

#include "drivers/clock.hpp"
#include "drivers/device_uri.hpp"
#include "drivers/port.hpp"
#include "drivers/status_capabilities.hpp"

namespace mazespool::drivers {

// One for each kind of port, each in a file of its own. They throw DeviceError.
std::unique_ptr<Port> open_port(const ParallelAddress& address);
std::unique_ptr<Port> open_port(const BluetoothAddress& address);
std::unique_ptr<Port> open_port(const SocketAddress& address);
std::unique_ptr<Port> open_port(const UsbAddress& address, Clock& clock);
/// It notes in `capabilities` what the cable carries.
std::unique_ptr<Port> open_port(const SerialAddress& address, StatusCapabilities& capabilities,
                                Clock& clock);

/// For a device that is_port().
inline std::unique_ptr<Port> open_device(const DeviceUri& device, StatusCapabilities& capabilities,
                                         Clock& clock) {
  if (const auto* parallel = std::get_if<ParallelAddress>(&device.address)) {
    return open_port(*parallel);
  }
  if (const auto* usb = std::get_if<UsbAddress>(&device.address)) {
    return open_port(*usb, clock);
  }
  if (const auto* serial = std::get_if<SerialAddress>(&device.address)) {
    return open_port(*serial, capabilities, clock);
  }
  if (const auto* bluetooth = std::get_if<BluetoothAddress>(&device.address)) {
    return open_port(*bluetooth);
  }
  return open_port(std::get<SocketAddress>(device.address));
}

} // namespace mazespool::drivers
