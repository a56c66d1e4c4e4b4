#pragma once

#include "drivers/channel.hpp"
#include "drivers/outgoing_sheet.hpp"
#include "drivers/status_capabilities.hpp"

namespace mazespool::drivers {

/// The next part of a sheet that may be written.
struct Run {
  /// It ends at the first boundary from here on.
  std::size_t end = SIZE_MAX;
  /// If not 0, its bytes are to be spread over this long.
  Duration time{};
  /// It never passes this, even in the middle of a command. So it may be empty.
  std::size_t limit = SIZE_MAX;
};

/// All that a session needs of a printer language: how to ask a device whether it is ready, has
/// room, and has printed. It talks over the session's channel, between the sheet's commands, and
/// lives as long as that. A call waits for as long as it takes, and throws DeviceError on evidence
/// that bytes were lost.
///
/// The calls come in this order for each sheet. As it stands, this is the protocol of a device that
/// is asked nothing.
class StatusProtocol {
public:
  virtual ~StatusProtocol() = default;

  /// Returns once the device is ready for `sheet`, which the calls that follow are about.
  virtual void await_ready(const OutgoingSheet& /*sheet*/) {}

  /// For a sheet that does not know: where its last cut or feed begins.
  [[nodiscard]] virtual std::size_t guess_printed_end(const OutgoingSheet& sheet) const {
    return sheet.bytes.size();
  }

  /// At each boundary where the session has stopped: returns once the device has room for more.
  virtual Run make_room(std::size_t /*sent*/) { return {}; }

  /// After the last print data, for a device that can be stopped while it works that off: waits for
  /// a moment, and returns whether it has.
  virtual bool has_caught_up() { return true; }

  /// For a cancel: makes the device drop what it still holds, if it can.
  virtual void drop_buffered() {}

  /// Then, whether the sheet is whole or not. Returns whether the device has acknowledged all of
  /// it; false, and at once, if it acknowledges nothing.
  virtual bool await_print_data() { return false; }

  /// After the sheet's ending, which is written in one piece: waits for that too, and for the
  /// device's word that it has printed. Returns whether it is known to have worked through it all.
  virtual bool await_end() { return false; }

  /// Whether that word has come.
  [[nodiscard]] virtual bool confirmed() const { return false; }
};

std::unique_ptr<StatusProtocol> make_protocol(Channel& channel, const DeviceTraits& traits,
                                              StatusCapabilities& capabilities);

} // namespace mazespool::drivers
