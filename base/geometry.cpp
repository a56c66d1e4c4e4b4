#include "base/geometry.hpp"

#include <array>

namespace mazespool {

void Box::include(const Arc& arc) {
  constexpr double kQuarter = kFullTurn / 4;
  constexpr std::array<Point, 4> kExtremes{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  include(arc.at(arc.start));
  include(arc.at(arc.end));
  for (int i = static_cast<int>(std::ceil(arc.start / kQuarter)); i * kQuarter < arc.end; ++i) {
    include(arc.centre + kExtremes[i & 3] * arc.radius);
  }
}

void Lines::add(Lines other, double scale, Point offset) {
  other.place(scale, offset);
  segments.insert(segments.end(), other.segments.begin(), other.segments.end());
  arcs.insert(arcs.end(), other.arcs.begin(), other.arcs.end());
  hops.insert(hops.end(), other.hops.begin(), other.hops.end());
}

void Lines::place(double scale, Point offset) {
  const auto place_segment = [&](Segment& segment) {
    segment = {segment.from * scale + offset, segment.to * scale + offset};
  };
  std::ranges::for_each(segments, place_segment);
  std::ranges::for_each(hops, place_segment);
  for (Arc& arc : arcs) {
    arc.centre = arc.centre * scale + offset;
    arc.radius *= scale;
  }
}

void Lines::add_path(std::span<const Point> points) {
  for (std::size_t i = 1; i < points.size(); ++i) {
    add(Segment{points[i - 1], points[i]});
  }
}

void Lines::add_frame(Point corner, Point size) {
  add_path(std::array{corner, corner + Point{size.x, 0}, corner + size, corner + Point{0, size.y},
                      corner});
}

Box Lines::bounds() const {
  Box box;
  for (const Segment& segment : segments) {
    box.include(segment.from);
    box.include(segment.to);
  }
  for (const Arc& arc : arcs) {
    box.include(arc);
  }
  return box;
}

} // namespace mazespool
