#pragma once

#include "renderers/drawing/drawing.hpp"
#include "renderers/layout/paper.hpp"

namespace mazespool::renderers {

/// Corners of a route at which something is written, and how far the route keeps from them.
struct Gaps {
  std::span<const Point> places;
  double radius = 0;
};

/// The route as a trail of dots, which cannot be taken for a wall in any colour or none. A pen,
/// for which each dot is slow, draws a line.
Drawing route_art(const Paper& paper, const Lines& route, double cell, const Gaps& gaps);

} // namespace mazespool::renderers
