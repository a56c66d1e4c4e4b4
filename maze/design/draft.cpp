#include "maze/design/draft.hpp"

namespace mazespool::maze {

Draft::Draft(const Ground& ground, Cells sealed)
    : ground_(ground), cells_(std::move(sealed)), visits_(ground.slots()) {
  visits_[Ground::kNowhere] = kTaken;
  passages_.reserve(ground.cells());
}

Cell Draft::dig(Cell cell, int side) {
  const Cell next = ground_.step(cell, side);
  cells_.open(cell, side);
  cells_.open(next, ground_.side_to(next, cell));
  visits_[cell] = visits_[next] = kTaken;
  passages_.push_back({cell, side});
  return next;
}

void Draft::dig_along(Cell from, std::span<const Cell> way) {
  for (const Cell next : way) {
    from = dig(from, ground_.side_to(from, next));
  }
}

Sides Draft::tunnel_sides(Cell cell) const {
  Sides sides = 0;
  for (int side = 0; side < SquareGrid::kSides; ++side) {
    const Sides across = 1U << (side ^ 1) | 1U << (side ^ 3);
    const Cell bridge = ground_.step(cell, side);
    if (cells_.open_sides(bridge) == across && visits_[ground_.step(bridge, side)] != kTaken) {
      sides |= 1U << side;
    }
  }
  return sides;
}

Cell Draft::tunnel(Cell cell, int side) {
  const Cell beyond = ground_.step(ground_.step(cell, side), side);
  cells_.open(cell, side);
  cells_.open(beyond, side ^ 2);
  visits_[beyond] = kTaken;
  has_tunnel_ = true;
  return beyond;
}

} // namespace mazespool::maze
