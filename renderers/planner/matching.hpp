#pragma once

#include "renderers/planner/neighbours.hpp"

namespace mazespool::renderers {

/// Pairs up an even number of points with close to the least travel in all, in about linear time.
/// Returns each point's partner. With `apart`, the first two are a pair only if there are no
/// others.
std::vector<std::uint32_t> pair_up(std::span<const Point> points,
                                   const std::vector<Neighbours>& nearest, bool apart = false);

} // namespace mazespool::renderers
