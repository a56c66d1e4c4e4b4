#include "maze/carve.hpp"

#include "maze/design/design.hpp"
#include "maze/disjoint_sets.hpp"

#include <memory>

namespace mazespool::maze {
namespace {

/// The algorithms that work on any grid.
template <Grid G>
class Carver {
public:
  Carver(const G& grid, Cells& cells, Random& random)
      : grid_(grid), cells_(cells), random_(random) {}

  template <bool Logged>
  [[gnu::noinline]] void backtracker() {
    // This loop sets the speed of a large export: local copies stay in registers, and the pages of
    // the trail that it never reaches are never touched.
    Cell cell = random_cell();
    Random random = random_;
    const G grid = grid_;
    const auto trail = std::make_unique_for_overwrite<Cell[]>(cells_.slots());
    for (std::size_t depth = 0;;) {
      if (const Sides ways = sides_where(grid, cell, [&](Cell c) { return cells_.sealed(c); })) {
        // A cell whose last way is taken now is not worth coming back to.
        trail[depth] = cell;
        depth += static_cast<int>((ways & (ways - 1)) != 0);
        const int side = pick_side<G::kSides>(ways, random);
        if constexpr (Logged) {
          cell = cells_.carve(grid, cell, side);
        } else {
          cell = cells_.break_into(grid, cell, side);
        }
      } else if (depth > 0) {
        cell = trail[--depth];
      } else {
        break;
      }
    }
    random_ = random;
  }

  /// Goes on from the newest cell, but `branching` times in a hundred from any other.
  void growing_tree(int branching) {
    std::vector<Cell> live{random_cell()};
    while (!live.empty()) {
      if (random_.chance(branching)) {
        std::swap(live.back(), live[random_.below(live.size())]);
      }
      if (const Sides ways = sealed_sides(live.back())) {
        live.push_back(cells_.carve(grid_, live.back(), pick_side(ways, random_)));
      } else {
        live.pop_back();
      }
    }
  }

  /// Each wall gets one of a few random weights. Walls of a weight are then tried in the grid's own
  /// order, which a large maze needs if it is to stay in the cache.
  void kruskal() {
    constexpr Cell kPerCell = 8;
    std::array<std::vector<Cell>, 16> by_weight;
    for (const Cell cell : cells_.list()) {
      const auto later = [&](Cell next) { return next > cell && cells_.inside(next); };
      for_each_side(sides_where(grid_, cell, later), [&](int side) {
        by_weight[random_.below(by_weight.size())].push_back(cell * kPerCell + side);
      });
    }
    DisjointSets joined(cells_.slots());
    for (const std::vector<Cell>& walls : by_weight) {
      for (const Cell wall : walls) {
        const Gap gap{wall / kPerCell, static_cast<int>(wall % kPerCell)};
        if (joined.join(gap.cell, grid_.step(gap.cell, gap.side))) {
          cells_.carve(grid_, gap.cell, gap.side);
        }
      }
    }
  }

  void prim() {
    enum class Seen : std::uint8_t { not_yet, frontier, joined };
    std::vector<Seen> seen(cells_.slots());
    std::vector<Cell> frontier{random_cell()};
    while (!frontier.empty()) {
      std::swap(frontier.back(), frontier[random_.below(frontier.size())]);
      const Cell cell = frontier.back();
      frontier.pop_back();
      const auto joined = [&](Cell next) { return seen[next] == Seen::joined; };
      if (const Sides ways = sides_where(grid_, cell, joined)) {
        cells_.carve(grid_, cell, pick_side(ways, random_));
      }
      seen[cell] = Seen::joined;
      for_each_side(sealed_sides(cell), [&](int side) {
        const Cell next = grid_.step(cell, side);
        if (seen[next] == Seen::not_yet) {
          seen[next] = Seen::frontier;
          frontier.push_back(next);
        }
      });
    }
  }

  void wilson() {
    const Cell root = random_cell();
    const auto in_tree = [&](Cell cell) { return cell == root || !cells_.sealed(cell); };
    const auto inside = [&](Cell cell) { return cells_.inside(cell); };
    // Keeping only the last way out of each cell erases the walk's loops.
    std::vector<std::uint8_t> way_out(cells_.slots());
    for (const Cell first : cells_.list()) {
      Cell end = first;
      for (; !in_tree(end); end = grid_.step(end, way_out[end])) {
        way_out[end] = pick_side(sides_where(grid_, end, inside), random_);
      }
      for (Cell cell = first; cell != end;) {
        cell = cells_.carve(grid_, cell, way_out[cell]);
      }
    }
  }

  void hunt_and_kill() {
    Cell hunt = random_cell();
    // No cell before `hunt` can start a walk, so the hunt never begins from the top again.
    for (Cell cell = hunt; cell < cells_.slots(); cell = hunt) {
      while (const Sides ways = sealed_sides(cell)) {
        cell = cells_.carve(grid_, cell, pick_side(ways, random_));
        hunt = std::min(hunt, cell);
      }
      while (hunt < cells_.slots() && (cells_.open_sides(hunt) == 0 || sealed_sides(hunt) == 0)) {
        ++hunt;
      }
    }
  }

private:
  [[nodiscard]] Sides sealed_sides(Cell cell) const {
    return sides_where(grid_, cell, [this](Cell next) { return cells_.sealed(next); });
  }

  Cell random_cell() {
    for (;;) {
      const Cell cell = random_.below(cells_.slots());
      if (cells_.inside(cell)) {
        return cell;
      }
    }
  }

  const G& grid_;
  Cells& cells_;
  Random& random_;
};

} // namespace

void carve(Maze& maze, const Recipe& recipe, Random& random) {
  const auto on_any_grid = [&](auto algorithm) {
    std::visit([&](const auto& grid) { algorithm(Carver(grid, maze.cells, random)); }, maze.grid);
  };
  const auto on_squares = [&](auto algorithm) {
    algorithm(std::get<SquareGrid>(maze.grid), maze.cells, random);
  };
  switch (recipe.algorithm) {
  case Algorithm::backtracker:
    if (recipe.texture != 0) {
      return on_any_grid([&](auto carver) { carver.growing_tree(recipe.texture); });
    }
    if (maze.cells.keeps_log()) {
      return on_any_grid([](auto carver) { carver.template backtracker<true>(); });
    }
    return on_any_grid([](auto carver) { carver.template backtracker<false>(); });
  case Algorithm::growing_tree:
    return on_any_grid([](auto carver) { carver.growing_tree(50); });
  case Algorithm::kruskal:
    return on_any_grid([](auto carver) { carver.kruskal(); });
  case Algorithm::prim:
    return on_any_grid([](auto carver) { carver.prim(); });
  case Algorithm::wilson:
    return on_any_grid([](auto carver) { carver.wilson(); });
  case Algorithm::hunt_and_kill:
    return on_any_grid([](auto carver) { carver.hunt_and_kill(); });
  case Algorithm::eller:
    return on_squares(carve_eller);
  case Algorithm::sidewinder:
    return on_squares(carve_sidewinder);
  case Algorithm::binary_tree:
    return on_squares(carve_binary_tree);
  case Algorithm::division:
    return on_squares(carve_division);
  case Algorithm::designed:
    return design(maze, recipe, random);
  }
}

} // namespace mazespool::maze
