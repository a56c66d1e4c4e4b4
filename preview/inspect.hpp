#pragma once

#include "preview/reading.hpp"
#include "renderers/spec/model.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace mazespool::preview {

/// What printing costs. Of an office printer's document, only `bytes` can be read.
struct Estimate {
  std::size_t bytes = 0;
  Millimetres paper;
  /// On a plotter only.
  Millimetres ink;
  /// A plotter's drawing time, or a receipt's time on a serial line at kEstimateBaud.
  double seconds = 0;
  /// The pieces of paper, which only cuts make more than one; 0 if that is not known.
  int pieces = 0;

  Estimate& operator+=(const Estimate& other);
};

inline constexpr int kEstimateBaud = 19200;

struct Inspection : Reading {
  Estimate estimate;
};

/// Reads a stream in the model's language without drawing it. Throws Refusal as the readers do.
Inspection inspect(std::string_view bytes, const spec::Model& model);

/// Such as "about 53 s to plot, 2.0 m of ink", "21 cm of paper" or "3 pages". `baud` is the speed
/// of the device's serial line, if it has one.
std::string describe(const Estimate& estimate, const spec::Model& model,
                     std::optional<int> baud = {});

} // namespace mazespool::preview
