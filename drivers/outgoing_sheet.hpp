#pragma once

#include "drivers/clock.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

namespace mazespool::drivers {

/// A sheet as its sender needs to know it.
struct OutgoingSheet {
  std::string_view bytes;
  /// Rising offsets at which other commands may be put in. They stop short of the end in a file
  /// that could not be understood.
  std::span<const std::uint32_t> boundaries;
  /// The boundary directly after the last print data; 0 if it is not known.
  std::uint32_t printed_end = 0;
  /// At a boundary, gives the sheet up.
  std::string_view abort;
  /// How long a plotter takes over it, by the estimate.
  Duration plot_time{};
  /// It is no sheet, but only ends what a broken one has left.
  bool is_resync = false;

  /// The first boundary past `offset`, or else the end.
  [[nodiscard]] std::size_t boundary_after(std::size_t offset) const {
    const auto found = std::ranges::upper_bound(boundaries, offset);
    return found == boundaries.end() ? bytes.size() : *found;
  }

  [[nodiscard]] std::string_view command_at(std::size_t offset) const {
    return bytes.substr(offset, boundary_after(offset) - offset);
  }
};

} // namespace mazespool::drivers
