#pragma once

#include "maze/design/ground.hpp"

#include <span>

namespace mazespool::maze {

/// One try at a maze: the passages that are dug so far.
class Draft {
public:
  /// `sealed` are the ground's cells, with all their walls.
  Draft(const Ground& ground, Cells sealed);

  [[nodiscard]] const Cells& cells() const { return cells_; }
  /// In the order of digging, without the tunnels.
  [[nodiscard]] const std::vector<Gap>& passages() const { return passages_; }
  [[nodiscard]] bool has_tunnel() const { return has_tunnel_; }

  /// The sides of `cell` that lead to a cell that no passage has reached.
  [[nodiscard]] Sides free_sides(Cell cell) const {
    Sides sides = 0;
    for (int side = 0; side < ground_.sides(); ++side) {
      sides |= static_cast<Sides>(visits_[ground_.step(cell, side)] < walk_) << side;
    }
    return sides;
  }

  /// Returns the cell behind that side.
  Cell dig(Cell cell, int side);
  /// From `from` through the cells of `way`.
  void dig_along(Cell from, std::span<const Cell> way);
  /// On squares, the sides of `cell` where a straight corridor runs past with a free cell beyond.
  [[nodiscard]] Sides tunnel_sides(Cell cell) const;
  /// Returns the cell where the tunnel comes up.
  Cell tunnel(Cell cell, int side);

  /// Looks for a way through free cells, and digs nothing. Of a hundred steps, `pull` go to the
  /// neighbour of least `distance` and the rest anywhere; from a dead end it backs up. Returns the
  /// way from `first` as soon as that `is_enough`, and nothing if it never is.
  template <class Distance, class Enough>
  std::vector<Cell> wander(Cell first, int pull, Distance distance, Enough is_enough,
                           Random& random) {
    std::vector<Cell> way{first};
    visits_[first] = walk_;
    while (!way.empty() && !is_enough(way)) {
      const Cell cell = way.back();
      const Sides sides = free_sides(cell);
      if (sides == 0) {
        way.pop_back();
        continue;
      }
      Cell next = ground_.step(cell, pick_side(sides, random));
      if (random.chance(pull)) {
        for_each_side(sides, [&](int side) {
          next = std::ranges::min(next, ground_.step(cell, side), {}, distance);
        });
      }
      visits_[next] = walk_;
      way.push_back(next);
    }
    ++walk_;
    return way;
  }

private:
  static constexpr std::uint32_t kTaken = UINT32_MAX;

  const Ground& ground_;
  Cells cells_;
  std::vector<Gap> passages_;
  bool has_tunnel_ = false;
  /// For each slot, the last walk that came by, or kTaken. A new walk so needs no clean slate.
  std::vector<std::uint32_t> visits_;
  std::uint32_t walk_ = 1;
};

} // namespace mazespool::maze
