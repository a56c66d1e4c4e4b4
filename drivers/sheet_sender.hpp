#pragma once

#include "drivers/device_session.hpp"

#include <cstdint>
#include <span>
#include <string_view>

namespace mazespool::drivers {

/// A sheet as its sender needs to know it.
struct OutgoingSheet {
  std::string_view bytes;
  /// Rising offsets at which other commands may be put in. The last is the end.
  std::span<const std::uint32_t> boundaries;
  /// The boundary directly after the last print data; 0 if it is not known.
  std::uint32_t printed_end = 0;
  /// At a boundary, gives the sheet up.
  std::string_view abort;
};

enum class Delivery {
  cancelled,
  /// Acknowledged, if the printer answers at all.
  sent,
  /// The printer said that it is on paper.
  confirmed
};

/// If it throws after SendObserver::on_sent, the device needs bring_in_step().
Delivery send_sheet(DeviceSession& device, const OutgoingSheet& sheet, SendObserver& observer);

/// Sends the bytes that end whatever a broken sheet left unfinished, until they are known to have
/// arrived as far as that can be known.
void bring_in_step(DeviceSession& device, std::string_view resync);

} // namespace mazespool::drivers
