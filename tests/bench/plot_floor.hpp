#pragma once

#include "renderers/spec/model.hpp"

#include <string>

namespace mazespool::renderers {

/// A bare maze on a plotter with a bed, by its time model.
struct PlotTimes {
  double seconds = 0;
  /// The least in which each wall can be drawn once: the ink, a lift for each pair of junctions
  /// where an odd number of walls meet, and an exact least-cost pairing of those as pen-up moves.
  /// The pen comes from the origin and goes back there.
  double floor = 0;
  std::size_t bytes = 0;
};

/// `maze` is options, as for settings().
PlotTimes time_plot(const spec::Model& model, const std::string& maze);

} // namespace mazespool::renderers
