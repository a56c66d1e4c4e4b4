#pragma once

#include "base/geometry.hpp"

namespace mazespool::renderers {

/// A pen's shading: diagonal lines, `pitch` apart along an edge, over all that lies within an odd
/// number of the closed loops. A line goes on unbroken through areas that touch. The hops
/// lead from line to line, which spares the planner most of its work.
Lines hatch(const Lines& loops, double pitch);

} // namespace mazespool::renderers
