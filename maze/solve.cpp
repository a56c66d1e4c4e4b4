#include "maze/solve.hpp"

namespace mazespool::maze {

std::vector<Cell> Flood::way_to(Cell cell) const {
  std::vector<Cell> way(distance[cell] + 1);
  for (std::size_t left = way.size(); left > 0; cell = came_from[cell]) {
    way[--left] = cell;
  }
  return way;
}

Flood flood(const Maze& maze, std::span<const Cell> sources) {
  const Cell slots = maze.cells.slots();
  Flood found{std::vector<int>(slots, -1), std::vector<Cell>(slots), std::vector<Cell>(slots)};
  std::size_t reached = 0;
  const auto enter = [&](Cell cell, Cell from, int distance) {
    if (found.distance[cell] < 0) {
      found.distance[cell] = distance;
      found.came_from[cell] = from;
      found.order[reached++] = cell;
    }
  };
  for (const Cell source : sources) {
    enter(source, source, 0);
  }
  const auto spread = [&](const auto& grid) {
    for (std::size_t done = 0; done < reached;) {
      const Cell cell = found.order[done++];
      for_each_linked(grid, maze.cells, cell,
                      [&](Cell next) { enter(next, cell, found.distance[cell] + 1); });
    }
  };
  std::visit(spread, maze.grid);
  found.order.resize(reached);
  return found;
}

Flood flood(const Maze& maze, Cell source) {
  return flood(maze, std::span(&source, 1));
}

std::vector<Cell> solve(const Maze& maze) {
  return flood(maze, maze.start.cell).way_to(maze.finish.cell);
}

std::vector<Fork> forks_along(const Maze& maze, const std::vector<Cell>& route, int ignored_depth) {
  const Flood astray = flood(maze, route);
  // Deepest cells first, so that each knows how far its branch goes on before its parent asks.
  std::vector<int> depth(maze.cells.slots(), 1);
  for (std::size_t i = astray.order.size(); i-- > route.size();) {
    const Cell cell = astray.order[i];
    int& parent_depth = depth[astray.came_from[cell]];
    parent_depth = std::max(parent_depth, depth[cell] + 1);
  }
  // The flood has entered the route's neighbours next, and in the route's order.
  std::vector<Fork> forks;
  auto first = astray.order.begin() + std::ssize(route);
  for (int step = 0; step < std::ssize(route); ++step) {
    Fork fork{step};
    for (; first != astray.order.end() && astray.came_from[*first] == route[step]; ++first) {
      if (depth[*first] > ignored_depth) {
        fork.branches.push_back({*first, depth[*first]});
      }
    }
    if (!fork.branches.empty()) {
      forks.push_back(std::move(fork));
    }
  }
  return forks;
}

std::vector<Fork> deeper_than(int ignored_depth, std::vector<Fork> forks) {
  for (Fork& fork : forks) {
    std::erase_if(fork.branches, [&](FalseBranch branch) { return branch.depth <= ignored_depth; });
  }
  std::erase_if(forks, [](const Fork& fork) { return fork.branches.empty(); });
  return forks;
}

Grade grade(const std::vector<Cell>& route, const std::vector<Fork>& forks) {
  Grade grade{.route = static_cast<int>(route.size())};
  for (const Fork& fork : forks) {
    ++grade.forks;
    for (const FalseBranch& branch : fork.branches) {
      grade.false_depth += branch.depth;
    }
  }
  return grade;
}

} // namespace mazespool::maze
