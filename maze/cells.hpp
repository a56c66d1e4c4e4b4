#pragma once

#include "maze/grids/grid.hpp"
#include "maze/random.hpp"

#include <array>
#include <bit>
#include <span>
#include <vector>

namespace mazespool::maze {

/// One side of one cell.
struct Gap {
  Cell cell = 0;
  int side = 0;
};

/// Which slots of a grid belong to the maze, and which of their sides are open.
class Cells {
public:
  /// Of one slot. Not a char type, so that the compiler knows that a store leaves the grid's fields
  /// alone.
  struct State {
    enum class Bits : std::uint8_t {};
    static constexpr unsigned kInside = 0x80;
    /// It follows from the other bits, but as a bit of its own it is read without a comparison.
    static constexpr unsigned kSealed = 1;

    /// 1 or 0.
    [[nodiscard]] unsigned inside() const { return bits != Bits{} ? 1 : 0; }
    [[nodiscard]] Sides open_sides() const { return (static_cast<unsigned>(bits) & ~kInside) >> 1; }

    Bits bits{};
  };

  explicit Cells(Cell slots) : states_(slots) {}

  [[nodiscard]] Cell slots() const { return static_cast<Cell>(states_.size()); }
  [[nodiscard]] bool inside(Cell cell) const { return states_[cell].inside() != 0; }
  /// Inside, with all its walls standing.
  [[nodiscard]] bool sealed(Cell cell) const { return (bits(cell) & State::kSealed) != 0; }
  [[nodiscard]] Sides open_sides(Cell cell) const { return states_[cell].open_sides(); }
  [[nodiscard]] bool is_open(Cell cell, int side) const { return (bits(cell) & bit_of(side)) != 0; }
  /// For a loop that works on many at once.
  [[nodiscard]] std::span<const State> states(Cell first, std::size_t count) const {
    return std::span(states_).subspan(first, count);
  }

  void include(Cell cell) { set_and_seal(cell, bits(cell) | State::kInside); }
  void exclude(Cell cell) { set(cell, 0); }
  void open(Cell cell, int side) { set(cell, (bits(cell) & ~State::kSealed) | bit_of(side)); }
  void close(Cell cell, int side) { set_and_seal(cell, bits(cell) & ~bit_of(side)); }

  /// Opens the wall from both sides, and returns the cell behind it.
  template <Grid G>
  [[gnu::always_inline]] Cell carve(const G& grid, Cell cell, int side) {
    const Cell next = grid.step(cell, side);
    open(cell, side);
    open(next, grid.back(cell, side));
    if (log_ != nullptr) [[unlikely]] {
      log_->push_back({cell, side});
    }
    return next;
  }

  /// carve() into a sealed cell, which need not be read first. It is never logged.
  template <Grid G>
  [[gnu::always_inline]] Cell break_into(const G& grid, Cell cell, int side) {
    const Cell next = grid.step(cell, side);
    open(cell, side);
    set(next, State::kInside | bit_of(grid.back(cell, side)));
    return next;
  }

  [[nodiscard]] bool keeps_log() const { return log_ != nullptr; }
  /// Has each carve noted in `log`, or no longer if it is null.
  void keep_log(std::vector<Gap>* log) { log_ = log; }

  /// All cells of the maze, in rising order.
  [[nodiscard]] std::vector<Cell> list() const {
    std::vector<Cell> cells;
    for (Cell cell = 0; cell < slots(); ++cell) {
      if (inside(cell)) {
        cells.push_back(cell);
      }
    }
    return cells;
  }

private:
  static unsigned bit_of(int side) { return 2U << side; }

  [[nodiscard]] unsigned bits(Cell cell) const { return static_cast<unsigned>(states_[cell].bits); }
  void set(Cell cell, unsigned bits) { states_[cell].bits = static_cast<State::Bits>(bits); }
  void set_and_seal(Cell cell, unsigned bits) {
    set(cell, bits | (bits == State::kInside ? State::kSealed : 0));
  }

  std::vector<State> states_;
  std::vector<Gap>* log_ = nullptr;
};

/// The sides of `cell` whose neighbour passes `test`.
template <Grid G, class Test>
Sides sides_where(const G& grid, Cell cell, Test test) {
  Sides sides = 0;
#pragma GCC unroll 6
  for (int side = 0; side < G::kSides; ++side) {
    sides |= static_cast<Sides>(test(grid.step(cell, side))) << side;
  }
  return sides;
}

template <class Visit>
void for_each_side(Sides sides, Visit visit) {
  for (; sides != 0; sides &= sides - 1) {
    visit(std::countr_zero(sides));
  }
}

/// Each set of sides, dealt out evenly over 60 places: 60 divides by every count from 1 to 6.
inline constexpr auto kDealtSides = [] {
  std::array<std::array<std::uint8_t, 60>, 64> table{};
  for (Sides sides = 1; sides < table.size(); ++sides) {
    Sides left = 0;
    for (std::uint8_t& side : table[sides]) {
      if (left == 0) {
        left = sides;
      }
      side = static_cast<std::uint8_t>(std::countr_zero(left));
      left &= left - 1;
    }
  }
  return table;
}();

/// The same for up to four sides, as four bits for each set. The word can be fetched before the set
/// is known, and that wait is much of the time of a large maze.
inline constexpr auto kDealtFours = [] {
  std::array<std::uint64_t, 60> words{};
  for (std::size_t place = 0; place < words.size(); ++place) {
    for (Sides sides = 1; sides < 16; ++sides) {
      words[place] |= std::uint64_t{kDealtSides[sides][place]} << 4 * sides;
    }
  }
  return words;
}();

/// One of `sides`, which is not empty and is of a cell with at most `Most` sides.
template <int Most = 6>
int pick_side(Sides sides, Random& random) {
  if constexpr (Most <= 4) {
    return static_cast<int>(kDealtFours[random.below(60)] >> 4 * sides & 3);
  } else {
    return kDealtSides[sides][random.below(60)];
  }
}

} // namespace mazespool::maze
