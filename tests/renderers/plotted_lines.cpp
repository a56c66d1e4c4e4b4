#include "tests/renderers/plotted_lines.hpp"

#include "maze/code.hpp"
#include "maze/figure.hpp"

namespace mazespool::renderers {
namespace {

double distance(Point point, const Segment& segment) {
  const auto dot = [](Point a, Point b) { return a.x * b.x + a.y * b.y; };
  const Point along = segment.to - segment.from;
  const double share = dot(point - segment.from, along) / std::max(dot(along, along), 1e-12);
  const Point away = point - segment.from - along * std::clamp(share, 0.0, 1.0);
  return std::sqrt(dot(away, away));
}

} // namespace

Lines lines_of(const preview::Plot& plot) {
  Lines lines;
  for (const preview::PlotStroke& stroke : plot.strokes) {
    for (std::size_t i = 1; i < stroke.points.size(); ++i) {
      const preview::PlotPoint from = stroke.points[i - 1];
      const preview::PlotPoint to = stroke.points[i];
      lines.add(Segment{{from.x, from.y}, {to.x, to.y}});
    }
  }
  return lines;
}

Lines walls_at(const spec::MazeRecord& maze, const Box& box) {
  Lines walls =
      figure_of(maze::build(maze::parse_code(maze.recipe)), maze::Walls::centre, false).walls;
  const Box own = walls.bounds();
  const double scale = box.size().x / own.size().x;
  walls.place(scale, box.least - own.least * scale);
  return walls;
}

double ink_of(const Lines& lines) {
  double ink = 0;
  for (const auto& [from, to] : lines.segments) {
    ink += length_of(to - from);
  }
  for (const Arc& arc : lines.arcs) {
    ink += arc.radius * (arc.end - arc.start);
  }
  return ink;
}

double widest_miss(const Lines& walls, const Lines& drawn) {
  std::vector<Point> samples;
  for (const double share : {0.05, 0.5, 0.95}) {
    for (const auto& [from, to] : walls.segments) {
      samples.push_back(from + (to - from) * share);
    }
    for (const Arc& arc : walls.arcs) {
      samples.push_back(arc.at(std::lerp(arc.start, arc.end, share)));
    }
  }
  double widest = 0;
  for (const Point sample : samples) {
    double nearest = std::numeric_limits<double>::infinity();
    for (const Segment& segment : drawn.segments) {
      nearest = std::min(nearest, distance(sample, segment));
    }
    widest = std::max(widest, nearest);
  }
  return widest;
}

} // namespace mazespool::renderers
