#include "renderers/planner/pen_graph.hpp"

#include "maze/disjoint_sets.hpp"
#include "renderers/planner/matching.hpp"
#include "renderers/planner/point_index.hpp"

#include <bit>
#include <set>

namespace mazespool {
namespace {

using Node = PenGraph::Node;
constexpr std::uint32_t kNone = UINT32_MAX;

/// Gives line ends that meet, to a micrometre, the same node.
class NodeTable {
public:
  NodeTable(std::vector<Point>& nodes, std::size_t most)
      : nodes_(nodes), slots_(std::bit_ceil(most + most / 4 + 2), kNone) {}

  Node node_at(Point point) {
    const Key key = key_of(point);
    const std::uint64_t mixed = (key.first * 0x9E3779B97F4A7C15 + key.second) * 0xBF58476D1CE4E5B9;
    for (std::size_t slot = mixed >> 32;; ++slot) {
      Node& node = slots_[slot & (slots_.size() - 1)];
      if (node == kNone) {
        node = static_cast<Node>(nodes_.size());
        nodes_.push_back(point);
      }
      if (key_of(nodes_[node]) == key) {
        return node;
      }
    }
  }

private:
  using Key = std::pair<std::uint64_t, std::uint64_t>;

  static Key key_of(Point point) {
    // The odd offset keeps round coordinates away from the edge between two keys.
    return {static_cast<std::int64_t>(point.x * 1000 + 0.37),
            static_cast<std::int64_t>(point.y * 1000 + 0.37)};
  }

  std::vector<Point>& nodes_;
  std::vector<Node> slots_;
};

/// A trail can only begin or end at a node with an odd number of lines, so moves pair those up.
void add_moves(PenGraph& graph) {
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
  const std::vector<std::uint32_t> mate = pair_up(places);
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
  Splicer(PenGraph& graph, DisjointSets& parts)
      : graph_(graph), parts_(parts), index_(graph.nodes), move_at_(graph.nodes.size(), kNone) {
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
    // What the pen could travel while it is lifted and lowered once more.
    constexpr double kLift = 5.2;
    const auto between = [&](Node p, Node q) { return travel(graph_.nodes[p], graph_.nodes[q]); };
    const auto given_up = [&](Node n) { return partner(n) == n ? -kLift : between(n, partner(n)); };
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
  DisjointSets& parts_;
  PointIndex index_;
  std::vector<std::uint32_t> move_at_;
};

} // namespace

PenGraph pen_graph(std::span<const Segment> lines, Point from, Point to) {
  PenGraph graph{.nodes = {from, to}, .line_count = lines.size()};
  NodeTable table(graph.nodes, 2 * lines.size());
  for (const Segment& line : lines) {
    graph.edges.push_back({table.node_at(line.from), table.node_at(line.to)});
  }
  add_moves(graph);
  DisjointSets parts(graph.nodes.size());
  std::size_t part_count = graph.nodes.size();
  for (const auto [a, b] : graph.edges) {
    part_count -= parts.join(a, b) ? 1 : 0;
  }
  if (part_count > 1) {
    Splicer(graph, parts).join_all();
  }
  return graph;
}

} // namespace mazespool
