#pragma once

#include "base/geometry.hpp"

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

inline Point first_point(const Stroke& stroke) {
  if (const auto* sweep = std::get_if<Sweep>(&stroke)) {
    return sweep->at(0);
  }
  return std::get<Path>(stroke).front();
}

inline Point last_point(const Stroke& stroke) {
  if (const auto* sweep = std::get_if<Sweep>(&stroke)) {
    return sweep->at(1);
  }
  return std::get<Path>(stroke).back();
}

} // namespace mazespool::renderers
