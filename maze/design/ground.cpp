#include "maze/design/ground.hpp"

namespace mazespool::maze {

Ground::Ground(const Maze& maze)
    : sites_(maze.cells.slots()), start_(maze.start.cell), finish_(maze.finish.cell) {
  const auto survey = [&]<Grid G>(const G& grid) {
    sides_ = G::kSides;
    for (const Cell cell : maze.cells.list()) {
      ++cells_;
      sites_[cell].spot = Spot::at(grid.centre(cell));
      for (int side = 0; side < sides_; ++side) {
        if (const Cell next = grid.step(cell, side); maze.cells.inside(next)) {
          sites_[cell].next[side] = next;
        }
      }
    }
  };
  std::visit(survey, maze.grid);
  count_steps();
}

void Ground::count_steps() {
  std::vector<Cell> queue{finish_};
  sites_[finish_].steps_to_finish = 0;
  for (std::size_t done = 0; done < queue.size(); ++done) {
    const Site& site = sites_[queue[done]];
    for (const Cell next : site.next) {
      if (next != kNowhere && sites_[next].steps_to_finish < 0) {
        sites_[next].steps_to_finish = site.steps_to_finish + 1;
        queue.push_back(next);
      }
    }
  }
}

} // namespace mazespool::maze
