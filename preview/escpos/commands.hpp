#pragma once

#include "preview/escpos/printer.hpp"

#include <cstdint>
#include <string_view>

namespace mazespool::preview::virtual_printer {

struct Command {
  std::string_view name;
  /// How many bytes follow the name, given all the rest of the stream. It may be more than that.
  std::uint64_t (*length)(Parameters);
  void (*obey)(Printer&, Parameters);
};

/// The command with this one- or two-byte name, or null.
const Command* find_command(std::string_view name);

} // namespace mazespool::preview::virtual_printer
