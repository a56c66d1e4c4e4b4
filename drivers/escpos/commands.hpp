#pragma once

#include "drivers/outgoing_sheet.hpp"

/// The little that a sender needs to know about the commands in a sheet.
namespace mazespool::drivers::escpos {

/// ESC @. It also drops text that has not been printed yet.
inline constexpr std::string_view kInitialize = "\x1b@";

/// The offset up to which requests can be put in and their answers trusted. In a file from other
/// software that may be short of the end.
std::size_t end_of_asking(const OutgoingSheet& sheet);

std::size_t longest_command(const OutgoingSheet& sheet);

/// Where the cut at its end begins; its size if it has none.
std::size_t last_cut(const OutgoingSheet& sheet);

/// How long the slowest print heads take over a command.
Duration slow_print_time(std::string_view command);

} // namespace mazespool::drivers::escpos
