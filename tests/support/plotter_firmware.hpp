#pragma once

#include "drivers/clock.hpp"

#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace mazespool::test {

/// A plotter as its maker's manual describes it, behind a serial line without a handshake.
class PlotterFirmware {
public:
  virtual ~PlotterFirmware() = default;

  virtual void receive(std::string_view bytes) = 0;
  /// Does what is due. To be called often.
  virtual void work(drivers::Instant now) = 0;
  /// Its VIEW or hold button.
  virtual void set_paused(bool paused) = 0;
  /// As after a power cut.
  virtual void restart() = 0;
  /// The mishap of its kind: the paper lever is raised, or a limit switch is hit.
  virtual void set_fault(bool faulty) = 0;
  /// It has worked off all that it was sent.
  [[nodiscard]] virtual bool at_rest() const = 0;

  std::string speak() { return std::exchange(speech_, {}); }

  /// The commands that it has carried out, without requests.
  std::string obeyed;
  /// Bytes that found its buffer full.
  int overruns = 0;
  std::size_t most_buffered = 0;
  bool pen_down = false;
  bool holds_pen = false;
  /// The next byte of a command arrives damaged.
  bool garble_next = false;
  /// For each command that moves.
  drivers::Duration move_time = std::chrono::milliseconds(40);

protected:
  std::string speech_;
};

/// By HP's Interfacing and Programming Manual. A 7475A holds 1,024 bytes, and a 7440A 60.
std::unique_ptr<PlotterFirmware> hpgl_firmware(std::size_t buffer);

/// By GRBL 1.1's interface.md, with its pen on the Z axis. One that `needs_homing` starts locked.
std::unique_ptr<PlotterFirmware> grbl_firmware(bool needs_homing = false);

} // namespace mazespool::test
