#pragma once

#include "preview/plot.hpp"
#include "preview/terminal.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <algorithm>
#include <cmath>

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

inline void fuzz_plotter(std::string_view input, const spec::Model& model) {
  const preview::Plot plot = preview::read_plot(input, model);
  require_sound(plot, input);
  require(std::isfinite(plot.seconds) && plot.seconds >= 0, "the time is a time");
  // Drawing is slow, so only a share of the small plots is drawn.
  if (input.size() % 64 == 8 && plot.length < Millimetres(90) && plot.ink < Millimetres(5000)) {
    require(preview::paper_as_text(input, model, {}, true).find('\x1b') == std::string::npos,
            "the picture holds no escape");
  }
}

} // namespace mazespool
