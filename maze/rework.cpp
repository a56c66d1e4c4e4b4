#include "maze/rework.hpp"

#include "maze/disjoint_sets.hpp"

#include <functional>

namespace mazespool::maze {
namespace {

class Weaver {
public:
  Weaver(const SquareGrid& grid, Cells& cells)
      : grid_(grid), cells_(cells), joined_(cells.slots()), bridges_(cells.slots()) {}

  [[nodiscard]] bool has_room(Cell cell) const {
    const Sides open = cells_.open_sides(cell);
    const auto plain = [&](Cell next) { return cells_.inside(next) && !bridges_[next]; };
    return (open == 0b0101 || open == 0b1010) && sides_where(grid_, cell, plain) == 0b1111;
  }

  /// Makes `cell` a bridge, unless the bridges and tunnels alone would then form a loop.
  void tunnel_under(Cell cell) {
    const int over = std::countr_zero(cells_.open_sides(cell));
    const int under = over ^ 1;
    const auto root = [&](int side) { return joined_.root(grid_.step(cell, side)); };
    const std::pair<Cell, Cell> above = std::minmax({root(over), root(over ^ 2)});
    const std::pair<Cell, Cell> below = std::minmax({root(under), root(under ^ 2)});
    if (above.first == above.second || below.first == below.second || above == below) {
      return;
    }
    joined_.join(above.first, above.second);
    joined_.join(below.first, below.second);
    bridges_[cell] = true;
    cells_.open(grid_.step(cell, under), under ^ 2);
    cells_.open(grid_.step(cell, under ^ 2), under);
  }

  void close_if_loop(Gap passage) {
    const Cell next = grid_.step(passage.cell, passage.side);
    if (!bridges_[passage.cell] && !bridges_[next] && !joined_.join(passage.cell, next)) {
      cells_.close(passage.cell, passage.side);
      cells_.close(next, passage.side ^ 2);
    }
  }

private:
  const SquareGrid& grid_;
  Cells& cells_;
  DisjointSets joined_;
  std::vector<bool> bridges_;
};

template <Grid G>
void open_dead_end(const G& grid, Cells& cells, Cell cell, Random& random) {
  const Sides walls = ~cells.open_sides(cell);
  const auto dead_end = [&](Cell next) { return std::has_single_bit(cells.open_sides(next)); };
  const auto inside = [&](Cell next) { return cells.inside(next); };
  // Into another dead end if there is one: that ends two with one wall.
  Sides ways = sides_where(grid, cell, dead_end) & walls;
  if (ways == 0) {
    ways = sides_where(grid, cell, inside) & walls;
  }
  if (ways != 0) {
    cells.carve(grid, cell, pick_side(ways, random));
  }
}

} // namespace

void weave(Maze& maze, int percent, Random& random) {
  Weaver weaver(std::get<SquareGrid>(maze.grid), maze.cells);
  std::vector<Gap> passages;
  for (const Cell cell : maze.cells.list()) {
    constexpr Sides kRightAndBottom = 0b0110;
    for_each_side(maze.cells.open_sides(cell) & kRightAndBottom,
                  [&](int side) { passages.push_back({cell, side}); });
    if (weaver.has_room(cell) && random.chance(percent)) {
      weaver.tunnel_under(cell);
    }
  }
  random.shuffle(passages);
  for (const Gap passage : passages) {
    weaver.close_if_loop(passage);
  }
}

void braid(Maze& maze, int percent, Random& random) {
  const auto dead_end = [&](Cell cell) { return std::has_single_bit(maze.cells.open_sides(cell)); };
  std::vector<Cell> ends = maze.cells.list();
  std::erase_if(ends, std::not_fn(dead_end));
  random.shuffle(ends);
  ends.resize((ends.size() * percent + 99) / 100);
  for (const Cell cell : ends) {
    if (dead_end(cell)) {
      std::visit([&](const auto& grid) { open_dead_end(grid, maze.cells, cell, random); },
                 maze.grid);
    }
  }
}

} // namespace mazespool::maze
