#pragma once

#include "preview/reading.hpp"
#include "renderers/spec/model.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace mazespool::preview {

/// What printing costs. For an office printer only `bytes` is known.
struct Estimate {
  std::size_t bytes = 0;
  Millimetres paper;
  /// On a plotter only.
  Millimetres ink;
  /// A plotter's drawing time, or a receipt's time on a serial line at kEstimateBaud.
  double seconds = 0;
  /// The pieces of paper, which only cuts make more than one.
  int pieces = 0;

  Estimate& operator+=(const Estimate& other);
};

inline constexpr int kEstimateBaud = 19200;

struct Inspection : Reading {
  Estimate estimate;
};

/// Reads a stream in the model's language without drawing it. Throws Refusal as the readers do.
Inspection inspect(std::string_view bytes, const spec::Model& model);

/// Such as "about 53 s to plot, 2.0 m of ink" or "21 cm of paper, 1467 bytes (0.8 s at 19200
/// baud)".
std::string describe(const Estimate& estimate, const spec::Model& model);

} // namespace mazespool::preview
