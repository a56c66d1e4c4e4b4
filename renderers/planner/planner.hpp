#pragma once

#include "base/geometry.hpp"

#include <variant>

namespace mazespool::renderers {

/// The corners of a line that is drawn without lifting the pen. Two equal points are a dot.
using Path = std::vector<Point>;

/// A plotter draws an arc only anticlockwise, so from its `end` to its `start`.
using Stroke = std::variant<Path, Arc>;

/// Orders `lines`, in millimetres, for a pen that is at `from` and will go on to `to`: each is
/// drawn once, in the fewest strokes and with close to the least travel. Deterministic, and about
/// linear in time. Segments meet only at their ends.
std::vector<Stroke> plan_strokes(const Lines& lines, Point from, Point to);

Point first_point(const Stroke& stroke);
Point last_point(const Stroke& stroke);

} // namespace mazespool::renderers
