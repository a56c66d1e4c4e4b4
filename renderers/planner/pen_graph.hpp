#pragma once

#include "base/geometry.hpp"

#include <cstdint>

namespace mazespool::renderers {

/// The lines to draw and the pen-up moves between them, such that one trail from kFrom to kTo
/// takes in each exactly once.
struct PenGraph {
  using Node = std::uint32_t;
  struct Edge {
    Node a;
    Node b;
  };
  static constexpr Node kFrom = 0;
  static constexpr Node kTo = 1;

  std::vector<Point> nodes;
  /// The lines come first, then the moves.
  std::vector<Edge> edges;
  std::size_t line_count = 0;
  /// How many separate parts had to be spliced together.
  std::size_t parts = 0;
};

struct Journey {
  Point from;
  Point to;
  /// What the pen could travel while it is lifted and lowered once more.
  double lift = 0;
  /// The pen enters and leaves the lines at two of their ends. Otherwise it may do both at one
  /// place, which costs a lift but can be much nearer.
  bool apart = false;
};

/// An arc goes into the graph as its chord, after the segments.
PenGraph pen_graph(const Lines& lines, const Journey& journey);

} // namespace mazespool::renderers
