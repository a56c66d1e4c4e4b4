#pragma once

#include <functional>
#include <optional>
#include <string>

namespace mazespool::drivers::bluetooth {

/// Sends one packet of the Service Discovery Protocol, and returns the reply; empty if none comes.
using Exchange = std::function<std::string(const std::string& request)>;

/// The RFCOMM channel of a device's first serial port. Empty if it names none, or makes no sense.
std::optional<int> find_serial_channel(const Exchange& exchange);

} // namespace mazespool::drivers::bluetooth
