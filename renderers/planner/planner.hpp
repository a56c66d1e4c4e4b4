#pragma once

#include "base/geometry.hpp"
#include "renderers/spec/plotters.hpp"

#include <variant>

namespace mazespool::renderers {

/// The corners of a line that is drawn without lifting the pen. Two equal points are a dot.
using Path = std::vector<Point>;

/// An arc, and the way round that the pen takes.
struct Sweep {
  Arc arc;
  /// From the arc's `start` to its `end`.
  bool clockwise = false;

  [[nodiscard]] double angle() const { return arc.end - arc.start; }
  /// Where the pen is after that share of its way.
  [[nodiscard]] Point at(double share) const {
    return arc.at(std::lerp(arc.start, arc.end, clockwise ? share : 1 - share));
  }
};

/// The pen need not be lifted for a stroke that begins where the one before has ended.
using Stroke = std::variant<Path, Sweep>;

enum class ArcWays { anticlockwise, either };

inline constexpr double kCasioLift = 52 * spec::kLiftSeconds;

/// Orders `lines`, in millimetres, for a pen that is at `from` and will go on to `to`: each is
/// drawn once, in the fewest strokes and with close to the least travel. Deterministic, and about
/// linear in time. Lines meet only at their ends. `lift` is how far the pen could travel in the
/// time of one lift.
std::vector<Stroke> plan_strokes(const Lines& lines, Point from, Point to, ArcWays ways,
                                 double lift = kCasioLift);

Point first_point(const Stroke& stroke);
Point last_point(const Stroke& stroke);

} // namespace mazespool::renderers
