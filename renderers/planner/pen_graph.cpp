#include "renderers/planner/pen_graph.hpp"

#include "renderers/planner/matching.hpp"
#include "renderers/planner/point_index.hpp"
#include "renderers/planner/splicer.hpp"

namespace mazespool::renderers {
namespace {

using Node = PenGraph::Node;

/// Gives line ends that meet, to a micrometre, the same node. Nodes are numbered across the
/// drawing row by row, which keeps all later steps within the processor's cache.
void add_lines(std::span<const Segment> lines, PenGraph& graph) {
  // The odd offset keeps round coordinates away from the edge between two micrometres.
  const auto rounded = [](double at) {
    return static_cast<double>(static_cast<std::int64_t>(at * 1000 + 0.37));
  };
  std::vector<Point> ends;
  ends.reserve(2 * lines.size());
  for (const auto [from, to] : lines) {
    ends.push_back({rounded(from.x), rounded(from.y)});
    ends.push_back({rounded(to.x), rounded(to.y)});
  }
  graph.edges.reserve(2 * lines.size());
  graph.edges.resize(lines.size());
  graph.nodes.reserve(lines.size() + lines.size() / 4);
  const auto node_of = [&](std::uint32_t end) -> Node& {
    return end % 2 == 0 ? graph.edges[end / 2].a : graph.edges[end / 2].b;
  };
  PointIndex(ends).for_each_with_first_twin([&](std::uint32_t end, std::uint32_t twin) {
    if (twin == end) {
      graph.nodes.push_back(end % 2 == 0 ? lines[end / 2].from : lines[end / 2].to);
    }
    node_of(end) = twin == end ? static_cast<Node>(graph.nodes.size() - 1) : node_of(twin);
  });
}

/// The chords come after the segments, and the hops last.
std::vector<Segment> as_segments(const Lines& lines) {
  std::vector<Segment> all;
  all.reserve(lines.segments.size() + lines.arcs.size() + lines.hops.size());
  all = lines.segments;
  for (const Arc& arc : lines.arcs) {
    all.push_back({arc.at(arc.start), arc.at(arc.end)});
  }
  all.insert(all.end(), lines.hops.begin(), lines.hops.end());
  return all;
}

/// A trail can only begin or end at a node with an odd number of lines. A hop between two such
/// nodes stays as a move, and other hops are dropped. Returns the ends that still need a move.
StrokeEnds settle_hops(PenGraph& graph) {
  std::vector<std::uint8_t> odd(graph.nodes.size());
  odd[PenGraph::kFrom] = odd[PenGraph::kTo] = 1;
  std::size_t kept = 0;
  for (const auto [a, b] : graph.edges) {
    if (kept < graph.line_count || (odd[a] != 0 && odd[b] != 0)) {
      odd[a] ^= 1;
      odd[b] ^= 1;
      graph.edges[kept++] = {a, b};
    }
  }
  graph.edges.resize(kept);
  StrokeEnds ends;
  ends.nodes.reserve(std::ranges::count(odd, 1));
  ends.places.reserve(ends.nodes.capacity());
  for (Node node = 0; node < odd.size(); ++node) {
    if (odd[node] != 0) {
      ends.nodes.push_back(node);
      ends.places.push_back(graph.nodes[node]);
    }
  }
  ends.nearest = neighbours_of(ends.places);
  return ends;
}

} // namespace

PenGraph pen_graph(const Lines& lines, const Journey& journey) {
  PenGraph graph{.nodes = {journey.from, journey.to},
                 .line_count = lines.segments.size() + lines.arcs.size()};
  if (!lines.arcs.empty() || !lines.hops.empty()) {
    add_lines(as_segments(lines), graph);
  } else if (!lines.segments.empty()) {
    add_lines(lines.segments, graph);
  }
  const StrokeEnds ends = settle_hops(graph);
  const std::vector<std::uint32_t> mate = pair_up(ends.places, ends.nearest, journey.apart);
  for (std::uint32_t i = 0; i < mate.size(); ++i) {
    if (i < mate[i]) {
      graph.edges.push_back({ends.nodes[i], ends.nodes[mate[i]]});
    }
  }
  graph.parts = splice_parts(graph, ends, journey.lift);
  return graph;
}

} // namespace mazespool::renderers
