#pragma once

#include "renderers/planner/neighbours.hpp"
#include "renderers/planner/pen_graph.hpp"

namespace mazespool::renderers {

/// The nodes at which the pen must be lifted or lowered.
struct StrokeEnds {
  std::vector<PenGraph::Node> nodes;
  std::vector<Point> places;
  /// Of `places`.
  std::vector<Neighbours> nearest;
};

/// Changes and adds moves until the graph is in one piece. Returns how many parts it had.
std::size_t splice_parts(PenGraph& graph, const StrokeEnds& ends, double lift);

} // namespace mazespool::renderers
