#include "tests/bench/exact_matching.hpp"

#include <lemon/full_graph.h>
#include <lemon/matching.h>

namespace mazespool::renderers {

int least_pairing(const std::vector<std::pair<int, int>>& points) {
  using lemon::FullGraph;
  const FullGraph graph(static_cast<int>(points.size()));
  FullGraph::EdgeMap<int> gain(graph);
  for (FullGraph::EdgeIt edge(graph); edge != lemon::INVALID; ++edge) {
    const auto [x0, y0] = points[FullGraph::index(graph.u(edge))];
    const auto [x1, y1] = points[FullGraph::index(graph.v(edge))];
    gain[edge] = -std::max(std::abs(x0 - x1), std::abs(y0 - y1));
  }
  constexpr int kNever = -10'000'000;
  gain[graph.edge(graph(0), graph(1))] = kNever;
  lemon::MaxWeightedPerfectMatching<FullGraph> matching(graph, gain);
  matching.run();
  return -matching.matchingWeight();
}

} // namespace mazespool::renderers
