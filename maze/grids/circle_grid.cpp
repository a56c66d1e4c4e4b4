#include "maze/grids/circle_grid.hpp"

namespace mazespool::maze {

CircleGrid::CircleGrid(Size size) : radius_(size.width / 2.0), ring_of_(2, 0) {
  rings_.push_back({kMiddle, 1, 1, 0});
  for (int across = 2 + size.width % 2; across < size.width; across += 2) {
    Ring& inner = rings_.back();
    const bool two_wide = across * std::numbers::pi >= 2.0 * inner.count;
    const Cell fan = two_wide ? 2 : 1;
    inner.fan = rings_.size() == 1 ? kSides : fan;
    const Ring next{slots(), inner.count * inner.fan, 1, across / 2.0};
    ring_of_.resize(slots() + next.count, static_cast<std::uint16_t>(rings_.size()));
    rings_.push_back(next);
  }
  // Puts one outer cell at the very top and one at the very bottom, for the doors.
  first_angle_ = -kFullTurn / 4 - kFullTurn / 2 / rings_.back().count;
}

int CircleGrid::sides(Cell cell) const {
  return cell == kMiddle ? kSides : kOutward + static_cast<int>(ring(cell).fan);
}

Cell CircleGrid::step(Cell cell, int side) const {
  if (cell == kMiddle) {
    return kMiddle + 1 + side;
  }
  const Ring& own = ring(cell);
  const Cell place = cell - own.first;
  switch (side) {
  case kInward: {
    const Ring& inner = ring(own.first - 1);
    return inner.first + place / inner.fan;
  }
  case kClockwise:
    return place + 1 == own.count ? own.first : cell + 1;
  case kAnticlockwise:
    return place == 0 ? cell + own.count - 1 : cell - 1;
  default:
    const Cell outer = own.first + own.count + place * own.fan + (side - kOutward);
    return side < sides(cell) && outer < slots() ? outer : kBeyond;
  }
}

int CircleGrid::back(Cell cell, int side) const {
  if (cell == kMiddle || side >= kOutward) {
    return kInward;
  }
  if (side != kInward) {
    return side == kClockwise ? kAnticlockwise : kClockwise;
  }
  const Ring& inner = ring(ring(cell).first - 1);
  const int nth = static_cast<int>((cell - ring(cell).first) % inner.fan);
  return inner.first == kMiddle ? nth : kOutward + nth;
}

Arc CircleGrid::span(Cell cell, double radius) const {
  const Ring& own = ring(cell);
  const Cell place = cell - own.first;
  return {{radius_, radius_},
          radius,
          first_angle_ + kFullTurn * place / own.count,
          first_angle_ + kFullTurn * (place + 1) / own.count};
}

Point CircleGrid::centre(Cell cell) const {
  const Arc arc = span(cell, cell == kMiddle ? 0 : ring(cell).inner_radius + 0.5);
  return arc.at((arc.start + arc.end) / 2);
}

bool CircleGrid::is_straight(Cell cell, int side) {
  return cell != kMiddle && (side == kClockwise || side == kAnticlockwise);
}

Arc CircleGrid::curved_wall(Cell cell, int side) const {
  const Cell outer = cell != kMiddle && side == kInward ? cell : step(cell, side);
  return outer == kBeyond ? span(cell, radius_) : span(outer, ring(outer).inner_radius);
}

Segment CircleGrid::straight_wall(Cell cell, int side) const {
  const Arc inner = span(cell, ring(cell).inner_radius);
  const double angle = side == kClockwise ? inner.end : inner.start;
  return {inner.at(angle), span(cell, inner.radius + 1).at(angle)};
}

Point CircleGrid::wall_middle(Cell cell, int side) const {
  if (is_straight(cell, side)) {
    const Segment wall = straight_wall(cell, side);
    return (wall.from + wall.to) * 0.5;
  }
  const Arc wall = curved_wall(cell, side);
  return wall.at((wall.start + wall.end) / 2);
}

void CircleGrid::add_wall(Cell cell, int side, Lines& lines) const {
  if (is_straight(cell, side)) {
    lines.add(straight_wall(cell, side));
  } else {
    lines.add(curved_wall(cell, side));
  }
}

Cell CircleGrid::cell_under(Point fraction) const {
  const Point offset = (fraction - Point{0.5, 0.5}) * (radius_ * std::numbers::sqrt2);
  // Points that lie on a wall must fall to the same side with every maths library.
  constexpr double kNudge = 1e-7;
  const double rings_out = std::hypot(offset.x, offset.y) - rings_[1].inner_radius + kNudge;
  if (rings_out < 0) {
    return kMiddle;
  }
  const Ring& own = rings_[1 + static_cast<std::size_t>(rings_out)];
  const double turns = 1 + (std::atan2(offset.y, offset.x) - first_angle_) / kFullTurn;
  return own.first + static_cast<Cell>(turns * own.count + kNudge) % own.count;
}

} // namespace mazespool::maze
