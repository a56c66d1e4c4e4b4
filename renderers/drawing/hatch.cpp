#include "renderers/drawing/hatch.hpp"

#include <boost/container/small_vector.hpp>

namespace mazespool::renderers {
namespace {

/// Diagonal n holds the points where x + y is n times the pitch, less this, so that it misses the
/// corners. Light shading has every second diagonal of dark, and the pen runs on from one to the
/// other.
constexpr double kShift = 0.0411;

/// Few diagonals have more, so most need no memory of their own.
using Xs = boost::container::small_vector<double, 16>;

/// For each diagonal from `first` on, the x of its crossings with the loops.
struct Crossings {
  int first = 0;
  std::vector<Xs> xs;
};

Crossings crossings_of(const Lines& loops, double pitch) {
  const auto place = [pitch](Point point) { return (point.x + point.y + kShift) / pitch; };
  const Box box = loops.bounds();
  Crossings crossings{static_cast<int>(std::floor(place(box.least)))};
  crossings.xs.resize(static_cast<std::size_t>(place(box.most) - crossings.first) + 1);
  for (const auto& [from, to] : loops.segments) {
    const double first = place(from);
    const double last = place(to);
    for (auto line = static_cast<int>(std::ceil(std::min(first, last)));
         line < std::max(first, last); ++line) {
      const double share = (line - first) / (last - first);
      crossings.xs[line - crossings.first].push_back(from.x + (to.x - from.x) * share);
    }
  }
  return crossings;
}

/// Along the diagonal where x + y is `sum`, from left to right.
void add_stretches(Xs& xs, double sum, Lines& lines) {
  constexpr double kTouching = 1e-6;
  // A shorter line takes longer to lower the pen for than it is worth.
  constexpr double kShortest = 0.5;
  std::ranges::sort(xs);
  for (std::size_t end = 1; end < xs.size(); end += 2) {
    const double left = xs[end - 1];
    while (end + 2 < xs.size() && xs[end + 1] - xs[end] < kTouching) {
      end += 2;
    }
    if (xs[end] - left >= kShortest) {
      lines.add(Segment{{left, sum - left}, {xs[end], sum - xs[end]}});
    }
  }
}

/// Joins the stretches of two diagonals at one `side`, where their ends are next to each other.
void add_hops(std::span<const Segment> upper, std::span<const Segment> lower, Point Segment::* side,
              double pitch, std::vector<Segment>& hops) {
  constexpr double kPlay = 0.01;
  for (const Segment& stretch : upper) {
    const Point end = stretch.*side;
    while (!lower.empty() && (lower.front().*side).x < end.x - kPlay) {
      lower = lower.subspan(1);
    }
    if (!lower.empty() && (lower.front().*side).x < end.x + pitch + kPlay) {
      hops.push_back({end, lower.front().*side});
      lower = lower.subspan(1);
    }
  }
}

} // namespace

Lines hatch(const Lines& loops, double pitch) {
  if (loops.segments.empty()) {
    return {};
  }
  Crossings crossings = crossings_of(loops, pitch);
  Lines lines;
  std::size_t upper = 0;
  for (int line = crossings.first; Xs & xs : crossings.xs) {
    const std::size_t lower = lines.segments.size();
    add_stretches(xs, line * pitch - kShift, lines);
    const std::span<const Segment> all = lines.segments;
    // The pen goes to and fro, and after every few lines the planner may take it elsewhere.
    constexpr int kLinesInARow = 6;
    if (line % kLinesInARow != 0) {
      add_hops(all.subspan(upper, lower - upper), all.subspan(lower),
               line % 2 == 0 ? &Segment::from : &Segment::to, pitch, lines.hops);
    }
    upper = lower;
    ++line;
  }
  return lines;
}

} // namespace mazespool::renderers
