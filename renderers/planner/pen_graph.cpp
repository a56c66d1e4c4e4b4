#include "renderers/planner/pen_graph.hpp"

#include "maze/disjoint_sets.hpp"
#include "renderers/planner/matching.hpp"
#include "renderers/planner/point_index.hpp"

#include <set>

namespace mazespool::renderers {
namespace {

using Node = PenGraph::Node;
constexpr std::uint32_t kNone = UINT32_MAX;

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

/// A trail can only begin or end at a node with an odd number of lines, so moves pair those up.
void add_moves(PenGraph& graph, bool apart) {
  std::vector<bool> odd(graph.nodes.size());
  odd[PenGraph::kFrom] = odd[PenGraph::kTo] = true;
  for (const auto [a, b] : graph.edges) {
    odd[a].flip();
    odd[b].flip();
  }
  std::vector<Node> ends;
  std::vector<Point> places;
  for (Node node = 0; node < odd.size(); ++node) {
    if (odd[node]) {
      ends.push_back(node);
      places.push_back(graph.nodes[node]);
    }
  }
  const std::vector<std::uint32_t> mate = pair_up(places, apart);
  for (std::uint32_t i = 0; i < mate.size(); ++i) {
    if (i < mate[i]) {
      graph.edges.push_back({ends[i], ends[mate[i]]});
    }
  }
}

/// Joins the separate parts of a graph, smallest first, by crossing a move of one with a move of
/// another. A node that has no move counts as having one to itself.
class Splicer {
public:
  Splicer(PenGraph& graph, maze::DisjointSets& parts, double lift)
      : graph_(graph), parts_(parts), lift_(lift), index_(graph.nodes),
        move_at_(graph.nodes.size(), kNone) {
    for (std::size_t move = graph.line_count; move < graph.edges.size(); ++move) {
      place_move(move, graph.edges[move]);
    }
  }

  void join_all() {
    std::vector<std::vector<Node>> members(graph_.nodes.size());
    for (Node node = 0; node < graph_.nodes.size(); ++node) {
      members[parts_.root(node)].push_back(node);
    }
    std::set<std::pair<std::size_t, Node>> by_size;
    for (Node root = 0; root < members.size(); ++root) {
      if (!members[root].empty()) {
        by_size.emplace(members[root].size(), root);
      }
    }
    while (by_size.size() > 1) {
      const Node small = by_size.extract(by_size.begin()).value().second;
      const auto [own, foreign] = cheapest_crossing(members[small]);
      const Node large = parts_.root(foreign);
      by_size.erase({members[large].size(), large});
      cross(own, foreign);
      parts_.join(large, small);
      members[large].insert(members[large].end(), members[small].begin(), members[small].end());
      members[small] = {};
      by_size.emplace(members[large].size(), large);
    }
  }

private:
  [[nodiscard]] Node partner(Node node) const {
    if (move_at_[node] == kNone) {
      return node;
    }
    const auto [a, b] = graph_.edges[move_at_[node]];
    return a == node ? b : a;
  }

  [[nodiscard]] double crossing_cost(Node a, Node b) const {
    const auto between = [&](Node p, Node q) { return travel(graph_.nodes[p], graph_.nodes[q]); };
    const auto given_up = [&](Node n) { return partner(n) == n ? -lift_ : between(n, partner(n)); };
    return between(a, b) + between(partner(a), partner(b)) - given_up(a) - given_up(b);
  }

  PenGraph::Edge cheapest_crossing(const std::vector<Node>& part) {
    constexpr std::size_t kMostTried = 2000;
    const Node root = parts_.root(part.front());
    PenGraph::Edge best{};
    double least_cost = std::numeric_limits<double>::infinity();
    double nearest = least_cost;
    for (std::size_t i = 0; i < part.size(); i += 1 + part.size() / kMostTried) {
      index_.search(graph_.nodes[part[i]], [&](Node other, double distance) {
        if (distance <= 2 * nearest && parts_.root(other) != root) {
          nearest = std::min(nearest, distance);
          if (const double cost = crossing_cost(part[i], other); cost < least_cost) {
            least_cost = cost;
            best = {part[i], other};
          }
        }
        return 2 * nearest;
      });
    }
    return best;
  }

  void cross(Node a, Node b) {
    const PenGraph::Edge partners{partner(a), partner(b)};
    const auto move_of = [&](Node node) {
      if (move_at_[node] != kNone) {
        return std::size_t{move_at_[node]};
      }
      graph_.edges.emplace_back();
      return graph_.edges.size() - 1;
    };
    const std::size_t first = move_of(a);
    const std::size_t second = move_of(b);
    place_move(first, {a, b});
    place_move(second, partners);
  }

  void place_move(std::size_t move, PenGraph::Edge ends) {
    graph_.edges[move] = ends;
    move_at_[ends.a] = move_at_[ends.b] = static_cast<std::uint32_t>(move);
  }

  PenGraph& graph_;
  maze::DisjointSets& parts_;
  double lift_;
  PointIndex index_;
  std::vector<std::uint32_t> move_at_;
};

} // namespace

PenGraph pen_graph(std::span<const Segment> lines, const Journey& journey) {
  PenGraph graph{.nodes = {journey.from, journey.to}, .line_count = lines.size()};
  if (!lines.empty()) {
    add_lines(lines, graph);
  }
  add_moves(graph, journey.apart);
  maze::DisjointSets parts(graph.nodes.size());
  graph.parts = graph.nodes.size();
  for (const auto [a, b] : graph.edges) {
    if (parts.join(a, b)) {
      --graph.parts;
    }
  }
  if (graph.parts > 1) {
    Splicer(graph, parts, journey.lift).join_all();
  }
  return graph;
}

} // namespace mazespool::renderers
