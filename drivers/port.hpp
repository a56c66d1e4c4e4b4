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

/// The far end closed or reset a network connection.
class HungUp : public DeviceError {
public:
  using DeviceError::DeviceError;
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
  /// A person has stopped it with its own button.
  paused,
  /// Has answered before, and does not now.
  silent
};

/// What a session must know about the link behind a port.
struct Link {
  /// The fastest print heads take less than this.
  static constexpr int kFast = 250'000;

  bool two_way = false;
  /// A network connection, which either side can end and which can be made anew.
  bool is_connection = false;
  /// The device can make the sender wait. Without this it drops what it has no room for.
  bool flow_control = true;
  /// It does so by a wire, on which a device that is switched off looks busy.
  bool handshake_line = false;
  /// finish() does harm while the device is still at work.
  bool finish_needs_rest = false;
  int bytes_per_second = kFast;
};

/// A byte pipe to one device. Used by one thread at a time. Any call may throw DeviceError, after
/// which the port is of no more use. Destroying it never waits for the device.
class Port {
public:
  virtual ~Port() = default;

  [[nodiscard]] virtual Link link() const = 0;

  /// Returns how many bytes the device took; 0 means busy, not broken. Little is buffered on the
  /// way, so that what is written next arrives soon.
  virtual std::size_t write(std::string_view data, Milliseconds patience) = 0;

  /// Whether all that was written has left this machine.
  virtual bool drain(Milliseconds patience) = 0;

  /// What the device has sent, or nothing once `patience` is over. Only for a two-way link.
  virtual std::string read(Milliseconds patience) = 0;

  /// What the port's own wires say.
  virtual Condition lines() { return Condition::ready; }

  /// For a connection: tells the device that no more will be written.
  virtual void half_close() {}
  /// For a connection: whether read() has found that the device will send no more.
  [[nodiscard]] virtual bool closed_by_device() const { return false; }

  /// Called once all work has drained, before the port is closed.
  virtual void finish() {}
};

/// Reads the status byte that parallel ports and USB printers share.
Condition centronics_condition(unsigned status);

/// Reads that byte from a USB device, some of which have no such lines and always answer 0.
class UsbStatusLines {
public:
  Condition read(unsigned status);

private:
  bool wired_ = false;
};

/// Explains a failure to open a device file; `group` is the one that such devices belong to.
std::string open_problem(const std::string& path, int error, std::string_view group);

} // namespace mazespool::drivers
