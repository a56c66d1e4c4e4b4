// Two parts become one when a move of each is given up for two moves between them: a crossing. A
// node that has no move counts as having one to itself. In each round every part but the largest
// takes its cheapest crossing, as in Borůvka's algorithm, so there are few rounds.

#include "renderers/planner/splicer.hpp"

#include "maze/disjoint_sets.hpp"
#include "renderers/planner/point_index.hpp"

#include <numeric>
#include <optional>

namespace mazespool::renderers {
namespace {

using Node = PenGraph::Node;
constexpr std::uint32_t kNone = UINT32_MAX;
constexpr double kInfinite = std::numeric_limits<double>::infinity();

class Splicer {
public:
  Splicer(PenGraph& graph, maze::DisjointSets& sets, double lift)
      : graph_(graph), sets_(sets), lift_(lift), move_at_(graph.nodes.size(), kNone),
        partner_(graph.nodes.size()), part_of_(graph.nodes.size()) {
    std::iota(partner_.begin(), partner_.end(), 0);
    for (std::size_t move = graph.line_count; move < graph.edges.size(); ++move) {
      place_move(move, graph.edges[move]);
    }
  }

  void join_all(std::size_t count, const StrokeEnds& ends) {
    while (count > 1) {
      number_parts();
      look_at_neighbours(ends);
      look_further();
      std::ranges::sort(parts_, {}, &Part::cost);
      for (const Part& part : parts_) {
        // A crossing before it may have taken one of its moves.
        if (part.cost < kInfinite && cost_of(part.crossing) <= part.cost &&
            sets_.join(part.crossing.a, part.crossing.b)) {
          cross(part.crossing);
          --count;
        }
      }
    }
  }

private:
  struct Part {
    std::size_t size = 0;
    /// The cheapest so far.
    PenGraph::Edge crossing{};
    double cost = kInfinite;
    int looks_left = 0;
    /// The travel to the nearest other part, and where it was last looked for.
    double gap = kInfinite;
    std::optional<Point> looked_from;
  };

  void number_parts() {
    parts_.clear();
    for (Node node = 0; node < part_of_.size(); ++node) {
      if (sets_.root(node) == node) {
        part_of_[node] = static_cast<std::uint32_t>(parts_.size());
        parts_.emplace_back();
      }
    }
    for (Node node = 0; node < part_of_.size(); ++node) {
      part_of_[node] = part_of_[sets_.root(node)];
      ++parts_[part_of_[node]].size;
    }
    largest_ = std::ranges::max_element(parts_, {}, &Part::size) - parts_.begin();
  }

  [[nodiscard]] double cost_of(PenGraph::Edge crossing) const {
    const auto between = [&](Node p, Node q) { return travel(graph_.nodes[p], graph_.nodes[q]); };
    const auto given_up = [&](Node n) {
      return partner_[n] == n ? -lift_ : between(n, partner_[n]);
    };
    const auto [a, b] = crossing;
    return between(a, b) + between(partner_[a], partner_[b]) - given_up(a) - given_up(b);
  }

  void consider(PenGraph::Edge crossing) {
    Part& part = parts_[part_of_[crossing.a]];
    if (const double cost = cost_of(crossing); cost < part.cost) {
      part.cost = cost;
      part.crossing = crossing;
    }
  }

  void look_at_neighbours(const StrokeEnds& ends) {
    for (std::size_t end = 0; end < ends.nodes.size(); ++end) {
      const Node own = ends.nodes[end];
      if (part_of_[own] == largest_) {
        continue;
      }
      for (const Neighbour near : ends.nearest[end]) {
        if (near.index() != kNone && part_of_[ends.nodes[near.index()]] != part_of_[own]) {
          consider({own, ends.nodes[near.index()]});
        }
      }
    }
  }

  /// Among all nodes: for closed loops, which have no ends, and for parts that lie by themselves.
  void look_further() {
    constexpr int kLooksOnceItIsCheap = 4;
    const double cheap = 10 * lift_;
    for (Part& part : parts_) {
      part.looks_left = part.cost > cheap ? kLooksOnceItIsCheap : 0;
    }
    parts_[largest_].looks_left = 0;
    for (Node own = 0; own < part_of_.size(); ++own) {
      Part& part = parts_[part_of_[own]];
      const Point place = graph_.nodes[own];
      // Across a wide gap, places that are close together see much the same.
      if (part.looks_left == 0 ||
          (part.looked_from && travel(*part.looked_from, place) < part.gap / 2)) {
        continue;
      }
      part.looked_from = place;
      part.looks_left -= part.cost > cheap ? 0 : 1;
      if (!index_) {
        index_.emplace(graph_.nodes);
      }
      index_->search(place, [&](Node other, double distance) {
        if (distance <= 2 * part.gap && part_of_[other] != part_of_[own]) {
          part.gap = std::min(part.gap, distance);
          consider({own, other});
        }
        return 2 * part.gap;
      });
    }
  }

  void cross(PenGraph::Edge crossing) {
    const PenGraph::Edge partners{partner_[crossing.a], partner_[crossing.b]};
    const auto move_of = [&](Node node) {
      if (move_at_[node] != kNone) {
        return std::size_t{move_at_[node]};
      }
      graph_.edges.emplace_back();
      return graph_.edges.size() - 1;
    };
    const std::size_t first = move_of(crossing.a);
    const std::size_t second = move_of(crossing.b);
    place_move(first, crossing);
    place_move(second, partners);
  }

  void place_move(std::size_t move, PenGraph::Edge ends) {
    graph_.edges[move] = ends;
    move_at_[ends.a] = move_at_[ends.b] = static_cast<std::uint32_t>(move);
    partner_[ends.a] = ends.b;
    partner_[ends.b] = ends.a;
  }

  PenGraph& graph_;
  maze::DisjointSets& sets_;
  double lift_;
  std::optional<PointIndex> index_;
  std::vector<std::uint32_t> move_at_;
  std::vector<Node> partner_;
  /// As they were when the round began.
  std::vector<std::uint32_t> part_of_;
  std::vector<Part> parts_;
  std::size_t largest_ = 0;
};

} // namespace

std::size_t splice_parts(PenGraph& graph, const StrokeEnds& ends, double lift) {
  maze::DisjointSets sets(graph.nodes.size());
  std::size_t parts = graph.nodes.size();
  for (const auto [a, b] : graph.edges) {
    parts -= sets.join(a, b) ? 1 : 0;
  }
  if (parts > 1) {
    Splicer(graph, sets, lift).join_all(parts, ends);
  }
  return parts;
}

} // namespace mazespool::renderers
