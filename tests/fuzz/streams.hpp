#pragma once

#include "preview/reading.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <algorithm>

namespace mazespool {

/// What the daemon relies on when it delivers a raw job.
inline void require_sound(const preview::Reading& reading, std::string_view stream) {
  const auto& ends = reading.boundaries;
  require(std::ranges::adjacent_find(ends, std::greater_equal()) == ends.end(), "boundaries rise");
  require(ends.empty() ? stream.empty() : ends.back() == stream.size(), "the last one is the end");
  for (const preview::Fault& fault : reading.faults) {
    require(fault.offset <= stream.size(), "a fault lies in the stream");
    require(std::ranges::all_of(fault.what, [](char c) { return c >= ' ' && c <= '~'; }),
            "a fault is plain text");
  }
}

} // namespace mazespool
