#pragma once

#include "drivers/channel.hpp"

namespace mazespool::drivers::escpos {

/// Notices a power cycle behind a serial handshake. There a printer that is switched off looks
/// busy, so nothing is sent to it, no request is swallowed, and the count of answers stays right.
/// What gives it away is automatic status, by which a printer tells of every stop and of its end.
/// So this is only for a printer that has that switched on.
class HandshakeWatch {
public:
  struct Sight {
    Instant now;
    bool line_held = false;
    /// A wire holds it, and not XOFF, which a printer cannot send while it is off.
    bool by_wire = false;
    bool states_trouble = false;
    /// It has yet to answer a mark, and so may just be slow.
    bool has_work = false;
  };

  /// Returns whether to send nothing for now. Throws DeviceError if the printer has lost its sheet.
  bool look(const Sight& sight, Duration lag);

private:
  /// Since when the line is held with neither trouble nor work to explain it.
  Instant unexplained_since_ = Instant::max();
  /// When the line was last held for a stated trouble whose end has not been reported.
  Instant held_for_trouble_ = Instant::max();
};

} // namespace mazespool::drivers::escpos
