#pragma once

#include "base/geometry.hpp"

namespace mazespool::renderers {

/// Takes places from a maze's figure, in cells, to its picture, in millimetres.
struct Projection {
  double cell = 1;
  /// A slight stretch across. Only lattices get one, and they have no arcs.
  double widening = 1;
  Point inset;
  /// Where the origin of the maze's grid lies in the figure.
  Point grid_origin;

  [[nodiscard]] Point from_figure(Point point) const {
    return Point{point.x * widening, point.y} * cell + inset;
  }
  [[nodiscard]] Point from_grid(Point point) const { return from_figure(point + grid_origin); }

  [[nodiscard]] Lines from_figure(Lines lines) const {
    for (Segment& segment : lines.segments) {
      segment.from.x *= widening;
      segment.to.x *= widening;
    }
    lines.place(cell, inset);
    return lines;
  }
  [[nodiscard]] Lines from_grid(Lines lines) const {
    lines.place(1, grid_origin);
    return from_figure(std::move(lines));
  }
};

} // namespace mazespool::renderers
