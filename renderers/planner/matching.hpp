#pragma once

#include "base/geometry.hpp"

#include <cstdint>

namespace mazespool::renderers {

/// Pairs up an even number of points with close to the least travel in all, in about linear time.
/// Returns each point's partner.
std::vector<std::uint32_t> pair_up(std::span<const Point> points);

} // namespace mazespool::renderers
