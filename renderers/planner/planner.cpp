#include "renderers/planner/planner.hpp"

#include "renderers/planner/pen_graph.hpp"
#include "renderers/planner/point_index.hpp"

#include <numeric>
#include <optional>
#include <tuple>
#include <utility>

namespace mazespool::renderers {
namespace {

using Node = PenGraph::Node;

/// Hierholzer's algorithm, going straight on where it can so that more lines merge.
class TrailWalker {
public:
  explicit TrailWalker(const PenGraph& graph)
      : graph_(graph), starts_(graph.nodes.size() + 1), ways_(2 * graph.edges.size()),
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
    std::vector<Stroke> strokes;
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
      if (arrived.edge >= graph_.line_count) {
        if (path.size() > 1) {
          strokes.emplace_back(path);
        }
        path.clear();
      }
    }
    return strokes;
  }

private:
  struct Way {
    Node to;
    std::uint32_t edge;
  };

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
  std::vector<std::uint32_t> starts_;
  std::vector<Way> ways_;
  std::vector<bool> used_;
};

void add_merged_arcs(std::vector<Arc> arcs, std::vector<Stroke>& strokes) {
  constexpr double kSameAngle = 1e-9;
  const auto circle = [](const Arc& arc) {
    return std::tuple(arc.centre.x, arc.centre.y, arc.radius);
  };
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
  strokes.insert(strokes.end(), merged.begin(), merged.end());
}

double travel_of(const std::vector<Stroke>& strokes, Point pen, Point to) {
  double sum = 0;
  for (const Stroke& stroke : strokes) {
    sum += travel(std::exchange(pen, last_point(stroke)), first_point(stroke));
  }
  return sum + travel(pen, to);
}

/// Takes the nearest stroke each time, turning lines round where that is shorter.
std::vector<Stroke> nearest_first(std::vector<Stroke> strokes, Point pen) {
  std::vector<Point> entries;
  for (const Stroke& stroke : strokes) {
    entries.push_back(first_point(stroke));
    entries.push_back(std::holds_alternative<Path>(stroke) ? last_point(stroke) : entries.back());
  }
  const PointIndex index(entries);
  std::vector<bool> drawn(strokes.size());
  std::vector<Stroke> ordered;
  while (ordered.size() < strokes.size()) {
    std::pair<double, std::uint32_t> nearest{std::numeric_limits<double>::infinity(), 0};
    index.search(pen, [&](std::uint32_t entry, double distance) {
      if (!drawn[entry / 2]) {
        nearest = std::min(nearest, {distance, entry});
      }
      return nearest.first;
    });
    drawn[nearest.second / 2] = true;
    Stroke& next = ordered.emplace_back(std::move(strokes[nearest.second / 2]));
    if (nearest.second % 2 == 1) {
      std::ranges::reverse(std::get<Path>(next));
    }
    pen = last_point(next);
  }
  return ordered;
}

} // namespace

std::vector<Stroke> plan_strokes(const Lines& lines, Point from, Point to) {
  const PenGraph graph = pen_graph(lines.segments, from, to);
  std::vector<Stroke> strokes = TrailWalker(graph).walk();
  // Arcs go one way only, which an Euler trail cannot promise.
  if (!lines.arcs.empty()) {
    add_merged_arcs(lines.arcs, strokes);
    return nearest_first(std::move(strokes), from);
  }
  // Splicing sees only what is near, which may serve many scattered parts, such as letters, badly.
  if (graph.parts > 3) {
    std::vector<Stroke> greedy = nearest_first(strokes, from);
    if (travel_of(greedy, from, to) < travel_of(strokes, from, to)) {
      return greedy;
    }
  }
  return strokes;
}

Point first_point(const Stroke& stroke) {
  const Arc* arc = std::get_if<Arc>(&stroke);
  return arc != nullptr ? arc->at(arc->end) : std::get<Path>(stroke).front();
}

Point last_point(const Stroke& stroke) {
  const Arc* arc = std::get_if<Arc>(&stroke);
  return arc != nullptr ? arc->at(arc->start) : std::get<Path>(stroke).back();
}

} // namespace mazespool::renderers
