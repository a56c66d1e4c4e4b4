#include "renderers/planner/neighbours.hpp"

#include "renderers/planner/point_index.hpp"

namespace mazespool::renderers {

std::vector<Neighbours> neighbours_of(std::span<const Point> points) {
  const PointIndex index(points);
  std::vector<Neighbours> all(points.size());
  for (std::uint32_t i = 0; i < points.size(); ++i) {
    Neighbours nearest;
    index.search(points[i], [&](std::uint32_t other, double distance) {
      Neighbour found = other == i ? Neighbour() : Neighbour(distance, other);
#pragma GCC unroll 7
      for (Neighbour& kept : nearest) {
        kept.exchange_if_nearer(found);
      }
      return nearest.back().travel();
    });
    all[i] = nearest;
  }
  return all;
}

} // namespace mazespool::renderers
