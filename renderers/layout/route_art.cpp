#include "renderers/layout/route_art.hpp"

namespace mazespool::renderers {
namespace {

Lines with_gaps(const Lines& route, std::span<const Point> places, double radius) {
  const auto gap_at = [&](Point end) {
    const auto is_there = [end](Point place) { return length_of(place - end) < 1e-6; };
    return std::ranges::any_of(places, is_there) ? radius : 0;
  };
  Lines rest;
  for (const auto& [from, to] : route.segments) {
    const double length = length_of(to - from);
    const double before = gap_at(from);
    const double after = gap_at(to);
    if (before + after < length) {
      const Point ahead = (to - from) * (1 / length);
      rest.add(Segment{from + ahead * before, to - ahead * after});
    }
  }
  return rest;
}

/// A dash lies across each corner, so that the turns still show.
Lines dashed(const Lines& route) {
  constexpr double kPitch = 4.5;
  Lines dashes;
  for (const auto& [from, to] : route.segments) {
    const double gaps = std::max(std::round(length_of(to - from) / kPitch), 1.0);
    for (int dash = 0; dash <= gaps; ++dash) {
      const double first = std::max(dash - 0.25, 0.0) / gaps;
      const double last = std::min(dash + 0.25, gaps) / gaps;
      dashes.add(Segment{from + (to - from) * first, from + (to - from) * last});
    }
  }
  return dashes;
}

/// Counted afresh from each corner, so that they lie at the same places in every cell.
Lines dots_along(const Lines& route, double pitch, const Gaps& gaps) {
  Lines dots;
  for (const auto& [from, to] : route.segments) {
    const int steps = std::max(static_cast<int>(std::lround(length_of(to - from) / pitch)), 1);
    for (int step = 0; step <= steps; ++step) {
      const Point dot = from + (to - from) * (1.0 * step / steps);
      const auto covers = [&](Point place) { return length_of(dot - place) < gaps.radius * 1.1; };
      const bool is_new = dots.empty() || length_of(dots.segments.back().to - dot) > 1e-6;
      if (is_new && std::ranges::none_of(gaps.places, covers)) {
        dots.add(Segment{dot, dot});
      }
    }
  }
  return dots;
}

} // namespace

Drawing route_art(const Paper& paper, const Lines& route, double cell, const Gaps& gaps) {
  if (paper.model.draws_with_pen()) {
    const Lines line = with_gaps(route, gaps.places, gaps.radius);
    // In the walls' own colour, a solid line would be one more wall.
    return {{Ink::route, 0, paper.model.plotter().pens == 1 ? dashed(line) : line}};
  }
  // Dots this small would be lost among the walls, but a line several times as thick is not.
  constexpr double kLeastCellForDots = 2.6;
  if (cell < kLeastCellForDots) {
    return {{Ink::route, cell * 0.45, with_gaps(route, gaps.places, gaps.radius + cell * 0.1)}};
  }
  // A whole number to half a cell, so that a receipt's pieces repeat.
  const double pitch = cell / (cell > 6.5 ? 4 : 2);
  const double weight = std::min(pitch * 0.58, 2.4);
  if (paper.is_receipt()) {
    return {{Ink::route, weight, dots_along(route, pitch, gaps)}};
  }
  const Layer highlight{Ink::highlight, std::min(cell * 0.5, 6.0), route};
  // A quest's route comes back along itself, where two dotted lines would fill each other's gaps.
  if (!gaps.places.empty()) {
    return {highlight, {Ink::route, weight, dots_along(route, pitch, gaps)}};
  }
  return {highlight, {.ink = Ink::route, .weight = weight, .lines = route, .dot_pitch = pitch}};
}

} // namespace mazespool::renderers
