#pragma once

#include "drivers/clock.hpp"
#include "drivers/device_uri.hpp"
#include "drivers/port.hpp"
#include "drivers/status_capabilities.hpp"

namespace mazespool::drivers {

/// A serial device as the kernel gives it, with no flow control but RTS/CTS. Any call may throw
/// DeviceError.
class SerialLine {
public:
  struct Signals {
    bool dsr = false;
    bool cts = false;
  };

  virtual ~SerialLine() = default;

  /// A USB modem or a Bluetooth link, and not a wire. It has no baud rate, and makes the sender
  /// wait by its own means.
  [[nodiscard]] virtual bool is_virtual() const = 0;
  /// Never waits.
  virtual std::size_t write(std::string_view data) = 0;
  /// Bytes that the kernel has yet to send.
  virtual std::size_t waiting() = 0;
  virtual std::string read(Milliseconds patience) = 0;
  virtual Signals signals() = 0;
};

/// SerialLine::is_virtual() for the device at `path`, which need not be there.
bool is_virtual_line(const std::string& path);

std::unique_ptr<SerialLine> open_serial_line(const SerialAddress& address);

/// Adds flow control to a line.
std::unique_ptr<Port> make_serial_port(std::unique_ptr<SerialLine> line,
                                       const SerialAddress& address,
                                       StatusCapabilities& capabilities, Clock& clock);

} // namespace mazespool::drivers
