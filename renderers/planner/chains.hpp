#pragma once

#include "base/geometry.hpp"

namespace mazespool::renderers {

/// The same lines, merged where they run straight on, and ordered and turned so that many begin
/// where the one before ends. That halves a document's numbers. It takes a fraction of the time of
/// plan_strokes(), since it does not care how far apart the chains lie.
std::vector<Segment> chained(std::span<const Segment> segments);

} // namespace mazespool::renderers
