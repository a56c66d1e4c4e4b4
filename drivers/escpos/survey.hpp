#pragma once

#include "drivers/channel.hpp"
#include "drivers/status_capabilities.hpp"

namespace mazespool::drivers::escpos {

/// Finds out which status requests a printer answers, how late, and whether they make sense. It
/// leaves open whether marks are answered if the printer may only be out of paper. Takes over the
/// channel's listening while it lasts.
void survey_printer(Channel& channel, StatusCapabilities& capabilities);

} // namespace mazespool::drivers::escpos
