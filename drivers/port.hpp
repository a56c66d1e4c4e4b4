#pragma once

#include "base/descriptor.hpp"

#include <cstddef>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace mazespool::drivers {

/// The device cannot be reached or used just now. The message says why, and what to do.
class DeviceError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

enum class Condition {
  ready,
  /// Takes no data, and does not say why.
  busy,
  paper_out,
  cover_open,
  error,
  /// Says that it is off line, but not why.
  offline,
  /// Has answered before, and does not now.
  silent
};

/// A byte pipe to one device. Used by one thread at a time. Any call may throw DeviceError, after
/// which the port is of no more use. Destroying it never waits for the device.
class Port {
public:
  virtual ~Port() = default;

  /// Returns how many bytes the device took; 0 means busy, not broken. Little is buffered on the
  /// way, so that what is written next arrives soon.
  virtual std::size_t write(std::string_view data, Milliseconds patience) = 0;

  /// Whether all that was written has left this machine.
  virtual bool drain(Milliseconds patience) = 0;

  [[nodiscard]] virtual bool two_way() const = 0;

  /// What the device has sent, or nothing once `patience` is over. Only for a two-way port.
  virtual std::string read(Milliseconds patience) = 0;

  /// What the port's own wires say.
  virtual Condition lines() { return Condition::ready; }

  /// Whether a device that is switched off shows as busy on them.
  [[nodiscard]] virtual bool off_looks_busy() const { return true; }

  /// Called once all work has drained, before the port is closed.
  virtual void finish() {}
};

/// Reads the status byte that parallel ports and USB printers share.
Condition centronics_condition(unsigned status);

/// Explains a failure to open a device file; `group` is the one that such devices belong to.
std::string open_problem(const std::string& path, int error, std::string_view group);

} // namespace mazespool::drivers
