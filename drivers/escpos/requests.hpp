#pragma once

#include "drivers/status_capabilities.hpp"

#include <array>
#include <chrono>
#include <string_view>

/// The part of ESC/POS that asks a printer how it is.
namespace mazespool::drivers::escpos {

struct Request {
  std::string_view bytes;
  /// The fact that says whether this printer answers it.
  std::string_view fact;
};

/// DLE EOT 1, 2 and 4, which ask for status. They are answered on arrival, even without paper.
inline constexpr Request kPrinterStatus{"\x10\x04\x01", "dle-eot-1"};
inline constexpr Request kOfflineCause{"\x10\x04\x02", "dle-eot-2"};
inline constexpr Request kPaperSensors{"\x10\x04\x04", "dle-eot-4"};
inline constexpr std::array kStatusRequests{kPrinterStatus, kOfflineCause, kPaperSensors};

/// GS r 1, a *mark*. It is answered in its turn, once all before it has been processed.
inline constexpr Request kMark{"\x1d\x72\x01", "gs-r"};

/// GS a. Until the next ESC @, the printer reports changes unasked, even with its buffer full.
inline constexpr Request kAutomaticStatus{"\x1d\x61\x0e", "gs-a"};

/// GS ( H, to be followed by a *ticket* of four characters. The printer sends the ticket back once
/// all before it is on paper. One that does not know the command takes most of it for text.
inline constexpr Request kConfirmation{{"\x1d\x28\x48\x06\x00\x30\x30", 7}, "gs-h"};

/// How late its answers come.
inline constexpr std::string_view kLagFact = "lag";
inline constexpr std::chrono::milliseconds kLagUnit(100);

/// Has all of them tried anew before the next sheet.
inline void forget_requests(StatusCapabilities& capabilities) {
  for (const Request& request :
       {kPrinterStatus, kOfflineCause, kPaperSensors, kMark, kAutomaticStatus, kConfirmation}) {
    capabilities.forget(request.fact);
  }
}

} // namespace mazespool::drivers::escpos
