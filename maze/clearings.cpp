#include "maze/clearings.hpp"

#include "maze/difficulty.hpp"
#include "maze/disjoint_sets.hpp"

namespace mazespool::maze {
namespace {

template <Grid G>
bool on_rim(const G& grid, const Cells& cells, Cell cell) {
  const Sides real = (1U << grid.sides(cell)) - 1;
  return (sides_where(grid, cell, [&](Cell next) { return !cells.inside(next); }) & real) != 0;
}

/// Those of `cells` that have no way to its largest part.
template <Grid G>
std::vector<Cell> strays_of(const G& grid, const Cells& cells) {
  std::vector<Cell> all = cells.list();
  DisjointSets parts(cells.slots());
  for (const Cell cell : all) {
    for_each_side(sides_where(grid, cell, [&](Cell next) { return cells.inside(next); }),
                  [&](int side) { parts.join(cell, grid.step(cell, side)); });
  }
  std::vector<int> sizes(cells.slots());
  for (const Cell cell : all) {
    ++sizes[parts.root(cell)];
  }
  const auto largest = static_cast<Cell>(std::ranges::max_element(sizes) - sizes.begin());
  std::erase_if(all, [&](Cell cell) { return parts.root(cell) == largest; });
  return all;
}

template <Grid G>
bool clear(const G& grid, Cells& cells, std::vector<Cell>& wanted) {
  const auto breaches = [&](Cell cell) { return !cells.inside(cell) || on_rim(grid, cells, cell); };
  if (wanted.empty() || std::ranges::any_of(wanted, breaches)) {
    return false;
  }
  Cells rest = cells;
  std::ranges::for_each(wanted, [&](Cell cell) { rest.exclude(cell); });
  // A triangle between two others may be cut off; it joins the clearing.
  const std::vector<Cell> strays = strays_of(grid, rest);
  if (std::ranges::any_of(strays, breaches)) {
    return false;
  }
  for (const Cell stray : strays) {
    rest.exclude(stray);
    wanted.push_back(stray);
  }
  cells = std::move(rest);
  return true;
}

} // namespace

bool add_clearing(Maze& maze, Clearing::Use use, std::vector<Cell> wanted) {
  if (!std::visit([&](const auto& grid) { return clear(grid, maze.cells, wanted); }, maze.grid)) {
    return false;
  }
  maze.clearings.push_back({use, std::move(wanted)});
  return true;
}

void add_goal_clearing(Maze& maze) {
  constexpr std::size_t kMostPlaces = 200;
  std::vector<Cell> cells = maze.cells.list();
  std::vector<Spot> spots(maze.cells.slots());
  Box box;
  for (const Cell cell : cells) {
    box.include(centre_of(maze, cell));
    spots[cell] = Spot::at(centre_of(maze, cell));
  }
  const Spot middle = Spot::at((box.least + box.most) * 0.5);
  std::ranges::sort(cells, {}, [&](Cell cell) {
    return std::pair(spots[cell].squared_distance_to(middle), cell);
  });
  const auto clear_around = [&](Spot centre, double radius) {
    const std::int64_t reach = Spot::at({radius, 0}).squared_distance_to({});
    std::vector<Cell> near;
    std::ranges::copy_if(cells, std::back_inserter(near), [&](Cell cell) {
      return spots[cell].squared_distance_to(centre) <= reach;
    });
    return add_clearing(maze, Clearing::Use::goal, std::move(near));
  };
  // In cells. The finer the maze, the more of them the picture needs.
  const std::array radii{2.2, 1.6, 1.2, 0.75};
  const std::array least_cells{700U, 150U, 70U, 0U};
  for (std::size_t i = 0; i < radii.size(); ++i) {
    if (cells.size() >= least_cells[i] && clear_around(middle, radii[i])) {
      return;
    }
  }
  for (const Cell cell : std::span(cells).first(std::min(cells.size(), kMostPlaces))) {
    if (clear_around(spots[cell], 1.5) || clear_around(spots[cell], 0)) {
      return;
    }
  }
}

} // namespace mazespool::maze
