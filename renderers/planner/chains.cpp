#include "renderers/planner/chains.hpp"

#include "renderers/planner/point_index.hpp"

#include <utility>

namespace mazespool::renderers {
namespace {

/// Run n has the ends 2n and 2n + 1.
using End = std::uint32_t;
constexpr End kNone = UINT32_MAX;

std::vector<Point> ends_of_runs(std::span<const Segment> segments) {
  std::vector<Point> ends;
  for (const auto& [from, to] : segments) {
    if (!ends.empty() && ends.back() == from && runs_straight(ends[ends.size() - 2], from, to)) {
      ends.back() = to;
    } else {
      ends.push_back(from);
      ends.push_back(to);
    }
  }
  return ends;
}

/// Pairs the ends that lie in one place, two by two.
std::vector<End> partners_of(std::span<const Point> ends) {
  std::vector<End> partner(ends.size(), kNone);
  std::vector<End> waiting_at(ends.size(), kNone);
  PointIndex(ends).for_each_with_first_twin([&](End end, End place) {
    if (const End other = std::exchange(waiting_at[place], end); other != kNone) {
      partner[end] = other;
      partner[other] = end;
      waiting_at[place] = kNone;
    }
  });
  return partner;
}

} // namespace

std::vector<Segment> chained(std::span<const Segment> segments) {
  if (segments.empty()) {
    return {};
  }
  const std::vector<Point> ends = ends_of_runs(segments);
  const std::vector<End> partner = partners_of(ends);
  std::vector<Segment> chains;
  std::vector<bool> taken(ends.size() / 2);
  const auto follow = [&](End end) {
    for (; end != kNone && !taken[end / 2]; end = partner[end ^ 1]) {
      taken[end / 2] = true;
      chains.push_back({ends[end], ends[end ^ 1]});
    }
  };
  for (End end = 0; end < ends.size(); ++end) {
    if (partner[end] == kNone) {
      follow(end);
    }
  }
  // Only loops are left.
  for (End end = 0; end < ends.size(); end += 2) {
    follow(end);
  }
  return chains;
}

} // namespace mazespool::renderers
