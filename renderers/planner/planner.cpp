#include "renderers/planner/planner.hpp"

#include "renderers/planner/pen_graph.hpp"
#include "renderers/planner/tour.hpp"

#include <numeric>
#include <optional>
#include <tuple>
#include <utility>

namespace mazespool::renderers {
namespace {

using Node = PenGraph::Node;

constexpr double kSameAngle = 1e-9;

auto circle(const Arc& arc) {
  return std::tuple(arc.centre.x, arc.centre.y, arc.radius);
}

/// Returns whether `next` goes straight on from `sweep`, and has become a part of it.
bool extend(Sweep& sweep, const Sweep& next) {
  double& end = sweep.clockwise ? sweep.arc.end : sweep.arc.start;
  const double beginning = next.clockwise ? next.arc.start : next.arc.end;
  if (circle(sweep.arc) != circle(next.arc) || sweep.clockwise != next.clockwise ||
      std::abs(std::remainder(end - beginning, kFullTurn)) > kSameAngle) {
    return false;
  }
  end += next.angle() * (next.clockwise ? 1 : -1);
  return true;
}

/// Hierholzer's algorithm, going straight on where it can so that more lines merge.
class TrailWalker {
public:
  /// `arcs` are the graph's last lines.
  TrailWalker(const PenGraph& graph, std::span<const Arc> arcs)
      : graph_(graph), arcs_(arcs), starts_(graph.nodes.size() + 1), ways_(2 * graph.edges.size()),
        used_(graph.edges.size()) {
    for (const auto [a, b] : graph.edges) {
      ++starts_[a];
      ++starts_[b];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::uint32_t edge = 0; edge < graph.edges.size(); ++edge) {
      const auto [a, b] = graph.edges[edge];
      ways_[--starts_[a]] = {b, edge};
      ways_[--starts_[b]] = {a, edge};
    }
  }

  std::vector<Stroke> walk() {
    // The trail comes off the stack backwards, so it is walked from its end.
    std::vector<Way> stack{{PenGraph::kTo, UINT32_MAX}};
    stack.reserve(graph_.edges.size() + 1);
    std::vector<Stroke> strokes;
    strokes.reserve(graph_.edges.size() - graph_.line_count + arcs_.size());
    Path path;
    while (!stack.empty()) {
      const Way arrived = stack.back();
      const Node before = stack[stack.size() - (stack.size() > 1 ? 2 : 1)].to;
      if (const std::optional<Way> way = take_way(before, arrived.to)) {
        stack.push_back(*way);
        continue;
      }
      stack.pop_back();
      const Point point = graph_.nodes[arrived.to];
      if (path.size() >= 2 && runs_straight(path[path.size() - 2], path.back(), point)) {
        path.pop_back();
      }
      path.push_back(point);
      if (arrived.edge >= graph_.line_count - arcs_.size()) {
        if (path.size() > 1) {
          strokes.emplace_back(path);
        }
        path.clear();
        if (arrived.edge < graph_.line_count) {
          add_sweep(arrived, strokes);
        }
      }
    }
    return strokes;
  }

private:
  struct Way {
    Node to;
    std::uint32_t edge;
  };

  /// The arc of `way`, drawn from the node that it led to.
  void add_sweep(Way way, std::vector<Stroke>& strokes) const {
    const Sweep sweep{arcs_[way.edge - (graph_.line_count - arcs_.size())],
                      graph_.edges[way.edge].a == way.to};
    Sweep* last = strokes.empty() ? nullptr : std::get_if<Sweep>(&strokes.back());
    if (last == nullptr || !extend(*last, sweep)) {
      strokes.emplace_back(sweep);
    }
  }

  std::optional<Way> take_way(Node before, Node node) {
    std::optional<Way> chosen;
    for (std::uint32_t i = starts_[node]; i < starts_[node + 1]; ++i) {
      const Way way = ways_[i];
      if (!used_[way.edge] && (!chosen || runs_straight(graph_.nodes[before], graph_.nodes[node],
                                                        graph_.nodes[way.to]))) {
        chosen = way;
      }
    }
    if (chosen) {
      used_[chosen->edge] = true;
    }
    return chosen;
  }

  const PenGraph& graph_;
  std::span<const Arc> arcs_;
  std::vector<std::uint32_t> starts_;
  std::vector<Way> ways_;
  std::vector<bool> used_;
};

void add_merged_arcs(std::vector<Arc> arcs, std::vector<Stroke>& strokes) {
  std::ranges::sort(arcs, {}, [&](const Arc& arc) { return std::pair(circle(arc), arc.start); });
  std::vector<Arc> merged;
  std::size_t first_of_circle = 0;
  for (const Arc& arc : arcs) {
    const bool same_circle = !merged.empty() && circle(merged.back()) == circle(arc);
    if (same_circle && std::abs(merged.back().end - arc.start) < kSameAngle) {
      merged.back().end = arc.end;
    } else {
      if (!same_circle) {
        first_of_circle = merged.size();
      }
      merged.push_back(arc);
    }
    Arc& first = merged[first_of_circle];
    if (&first != &merged.back() && std::abs(arc.end - kFullTurn - first.start) < kSameAngle) {
      first.start = merged.back().start - kFullTurn;
      merged.pop_back();
    }
  }
  for (const Arc& arc : merged) {
    strokes.emplace_back(Sweep{arc});
  }
}

/// A trail of the straight lines, and after it the arcs in no useful order.
std::vector<Stroke> with_arcs_apart(const Lines& lines, const Journey& journey) {
  const Lines straight{.segments = lines.segments, .hops = lines.hops};
  std::vector<Stroke> strokes = TrailWalker(pen_graph(straight, journey), {}).walk();
  add_merged_arcs(lines.arcs, strokes);
  return strokes;
}

} // namespace

std::vector<Stroke> plan_strokes(const Lines& lines, Point from, Point to, ArcWays ways,
                                 double lift) {
  const Journey journey{from, to, lift};
  // A circle ends where it begins, whichever way round it is drawn.
  const bool only_circles = std::ranges::all_of(lines.arcs, &Arc::is_whole_circle);
  // An Euler trail cannot promise which way round it takes an arc.
  if (ways == ArcWays::anticlockwise && !only_circles) {
    return nearest_first(with_arcs_apart(lines, journey), from);
  }
  // A field of dots has no ends to pair.
  if (only_circles && lines.arcs.size() > lines.segments.size() / 4) {
    return shorten_tour(with_arcs_apart(lines, journey), journey);
  }
  const PenGraph graph = pen_graph(lines, journey);
  std::vector<Stroke> best = TrailWalker(graph, lines.arcs).walk();
  // Only in a small drawing does it matter where the pen comes in.
  constexpr std::size_t kSmall = 400;
  if (from == to && graph.line_count < kSmall) {
    std::vector<Stroke> other =
        TrailWalker(pen_graph(lines, {from, to, lift, true}), lines.arcs).walk();
    if (cost_of(other, journey) < cost_of(best, journey)) {
      best = std::move(other);
    }
  }
  // Splicing sees only what is near, which may serve many scattered parts, such as letters, badly.
  if (graph.parts > 3 || !lines.hops.empty()) {
    return shorten_tour(std::move(best), journey);
  }
  return best;
}

} // namespace mazespool::renderers
