#include "maze/mask.hpp"

#include "base/refusal.hpp"
#include "maze/clearings.hpp"
#include "maze/disjoint_sets.hpp"

namespace mazespool::maze {
namespace {

/// Corners in a box of 100 by 100. Printed codes depend on them.
std::vector<Tile> outline_of(Mask mask) {
  switch (mask) {
  case Mask::heart:
    return {{50, 20}, {57, 8},  {66, 1},  {78, 0},   {89, 4},   {97, 13}, {100, 26},
            {99, 40}, {91, 56}, {74, 77}, {52, 100}, {48, 100}, {26, 77}, {9, 56},
            {1, 40},  {0, 26},  {3, 13},  {11, 4},   {22, 0},   {34, 1},  {43, 8}};
  case Mask::star:
    return {{47, 0},  {53, 0},   {66, 30}, {100, 34}, {100, 41}, {76, 63}, {84, 97}, {78, 100},
            {50, 82}, {22, 100}, {16, 97}, {24, 63},  {0, 41},   {0, 34},  {34, 30}};
  case Mask::diamond:
    return {{47, 0}, {53, 0}, {100, 47}, {100, 53}, {53, 100}, {47, 100}, {0, 53}, {0, 47}};
  case Mask::house:
    return {{47, 0},   {53, 0},  {69, 14},  {69, 5},   {81, 5},  {81, 25}, {100, 42},
            {100, 48}, {88, 48}, {88, 100}, {12, 100}, {12, 48}, {0, 48},  {0, 42}};
  case Mask::tree:
    return {{47, 0},   {53, 0},   {78, 28}, {66, 28}, {90, 55}, {76, 55}, {100, 84}, {60, 84},
            {60, 100}, {40, 100}, {40, 84}, {0, 84},  {24, 55}, {10, 55}, {34, 28},  {22, 28}};
  case Mask::cat:
    return {{4, 0},   {12, 0},  {34, 23},  {66, 23},  {88, 0},  {96, 0}, {96, 40}, {100, 58},
            {97, 75}, {86, 90}, {66, 100}, {34, 100}, {14, 90}, {3, 75}, {0, 58},  {4, 40}};
  case Mask::none:
    break;
  }
  return {};
}

TileMap stencil_of(const std::vector<Tile>& outline, Size size) {
  TileMap stencil(size.width, size.height);
  for (int y = 0; y < size.height; ++y) {
    const double level = (y + 0.5) * 100 / size.height;
    std::vector<double> crossings;
    Tile from = outline.back();
    for (const Tile to : outline) {
      if ((from.y <= level) != (to.y <= level)) {
        crossings.push_back(from.x + (level - from.y) * (to.x - from.x) / (to.y - from.y));
      }
      from = to;
    }
    for (int x = 0; x < size.width; ++x) {
      // Counting towards the nearer edge keeps a symmetric outline symmetric.
      const double place = (x + 0.5) * 100 / size.width;
      const auto beyond = [&](double crossing) {
        return place < 50 ? crossing <= place + 1e-9 : crossing >= place - 1e-9;
      };
      stencil.set_wall({x, y}, std::ranges::count_if(crossings, beyond) % 2 == 1);
    }
  }
  return stencil;
}

TileMap stencil_of(const Recipe& recipe) {
  return recipe.stencil ? *recipe.stencil : stencil_of(outline_of(recipe.mask), recipe.size);
}

template <Grid G, class Visit>
void for_each_neighbour_in(const Cells& cells, const G& grid, Cell cell, Visit visit) {
  const Sides sides = sides_where(grid, cell, [&](Cell next) { return cells.inside(next); });
  for_each_side(sides, [&](int side) { visit(grid.step(cell, side)); });
}

template <Grid G>
Cells all_of(const G& grid) {
  Cells cells(grid.slots());
  grid.for_each_cell([&](Cell cell) { cells.include(cell); });
  return cells;
}

/// Grows all islands at once, and lays a corridor wherever two that are still apart meet.
template <Grid G>
void join_islands(const G& grid, Cells& cells) {
  const Cells whole = all_of(grid);
  Cells reached = cells;
  Cells passed(grid.slots());
  std::vector<Cell> queue = cells.list();
  std::vector<Cell> came_from(grid.slots());
  DisjointSets islands(grid.slots());
  const auto lay_corridor = [&](Cell end) {
    for (; !cells.inside(end); end = came_from[end]) {
      cells.include(end);
    }
  };
  for (std::size_t done = 0; done < queue.size();) {
    const Cell cell = queue[done++];
    for_each_neighbour_in(whole, grid, cell, [&](Cell next) {
      if (!reached.inside(next)) {
        reached.include(next);
        came_from[next] = cell;
        queue.push_back(next);
        islands.join(cell, next);
      } else if (passed.inside(next) && islands.join(cell, next)) {
        lay_corridor(cell);
        lay_corridor(next);
      }
    });
    passed.include(cell);
  }
}

template <Grid G>
Cells cells_under(const G& grid, const TileMap& stencil) {
  Cells cells(grid.slots());
  for (int y = 0; y < stencil.height(); ++y) {
    for (int x = 0; x < stencil.width(); ++x) {
      if (stencil.wall({x, y})) {
        cells.include(grid.cell_under({(x + 0.5) / stencil.width(), (y + 0.5) / stencil.height()}));
      }
    }
  }
  return cells;
}

template <Grid G>
Cells cut_out_of(const G& grid, const Recipe& recipe) {
  if (!recipe.masked()) {
    return all_of(grid);
  }
  Cells cells = cells_under(grid, stencil_of(recipe));
  if (cells.list().empty()) {
    throw Refusal("the mask leaves no cell of the maze", "try a larger --size");
  }
  join_islands(grid, cells);
  return cells;
}

} // namespace

Cells cut_out(const AnyGrid& grid, const Recipe& recipe) {
  return std::visit([&](const auto& shaped) { return cut_out_of(shaped, recipe); }, grid);
}

std::vector<Cell> causeways_of(const Maze& maze, const Recipe& recipe) {
  const Cells islands = std::visit(
      [&](const auto& grid) { return cells_under(grid, stencil_of(recipe)); }, maze.grid);
  std::vector<Cell> cells = maze.cells.list();
  std::erase_if(cells, [&](Cell cell) { return islands.inside(cell); });
  return cells;
}

std::vector<Feature> features_of(Mask mask) {
  using enum Clearing::Use;
  if (mask == Mask::cat) {
    return {{eye, {20, 40}, {20, 20}}, {eye, {60, 40}, {20, 20}}, {nose, {33, 67}, {34, 19}}};
  }
  if (mask == Mask::house) {
    return {{window, {23, 47}, {17, 18}}, {window, {60, 47}, {17, 18}}, {door, {40, 71}, {20, 21}}};
  }
  return {};
}

void clear_features(Maze& maze, const Recipe& recipe) {
  for (const auto& [use, corner, size] : features_of(recipe.mask)) {
    const TileMap stencil = stencil_of(
        {corner, corner + Tile{size.x, 0}, corner + size, corner + Tile{0, size.y}}, recipe.size);
    const auto under = [&](const auto& grid) { return cells_under(grid, stencil).list(); };
    add_clearing(maze, use, std::visit(under, maze.grid));
  }
}

} // namespace mazespool::maze
