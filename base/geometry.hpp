#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <span>
#include <vector>

namespace mazespool {

/// y grows downward.
struct Point {
  double x = 0;
  double y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

inline double length_of(Point step) {
  return std::hypot(step.x, step.y);
}

inline constexpr double kFullTurn = 2 * std::numbers::pi;

/// A segment with equal ends is a dot.
struct Segment {
  Point from;
  Point to;

  friend constexpr bool operator==(Segment, Segment) = default;
};

/// Runs clockwise on the paper from `start` to the larger `end`, in radians from three o'clock.
struct Arc {
  Point centre;
  double radius = 0;
  double start = 0;
  double end = kFullTurn;

  [[nodiscard]] bool is_whole_circle() const { return end - start >= kFullTurn; }
  [[nodiscard]] Point at(double angle) const {
    return centre + Point{std::cos(angle), std::sin(angle)} * radius;
  }
};

struct Box {
  Point least{std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
  Point most = least * -1;

  void include(Point point) {
    least = {std::min(least.x, point.x), std::min(least.y, point.y)};
    most = {std::max(most.x, point.x), std::max(most.y, point.y)};
  }
  void include(const Arc& arc);

  [[nodiscard]] Point size() const { return most - least; }
};

/// Line art, in whatever unit its owner states.
struct Lines {
  std::vector<Segment> segments;
  std::vector<Arc> arcs;
  /// No ink, but advice for a plotter: moves between ends of segments that are known to be good.
  std::vector<Segment> hops;

  void add(const Segment& segment) { segments.push_back(segment); }
  void add(const Arc& arc) { arcs.push_back(arc); }
  /// Adds `other`, scaled and then moved.
  void add(Lines other, double scale = 1, Point offset = {});
  /// Scales and then moves all.
  void place(double scale, Point offset);
  void add_path(std::span<const Point> points);
  void add_frame(Point corner, Point size);

  [[nodiscard]] bool empty() const { return segments.empty() && arcs.empty(); }
  [[nodiscard]] Box bounds() const;
};

/// Whether the way from `a` over `b` to `c` goes straight on.
inline bool runs_straight(Point a, Point b, Point c) {
  const Point in = b - a;
  const Point out = c - b;
  const double along = in.x * out.x + in.y * out.y;
  return along > 0 && std::abs(in.x * out.y - in.y * out.x) <= 1e-9 * along;
}

} // namespace mazespool
