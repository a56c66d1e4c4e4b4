#pragma once

#include "renderers/planner/stroke.hpp"
#include "renderers/spec/plotters.hpp"

namespace mazespool::renderers {

enum class ArcWays { anticlockwise, either };

inline constexpr double kCasioLift = 52 * spec::kLiftSeconds;

/// Orders `lines`, in millimetres, for a pen that is at `from` and will go on to `to`: each is
/// drawn once, in the fewest strokes and with close to the least travel. Deterministic, and about
/// linear in time. Lines meet only at their ends. `lift` is how far the pen could travel in the
/// time of one lift.
std::vector<Stroke> plan_strokes(const Lines& lines, Point from, Point to, ArcWays ways,
                                 double lift = kCasioLift);

} // namespace mazespool::renderers
