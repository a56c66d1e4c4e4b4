#include "maze/difficulty.hpp"

#include <utility>

namespace mazespool::maze {
namespace {

/// Printed codes name a row by its number, so a row never changes. Each ceiling lies just below the
/// next floor.
constexpr std::array<Aim, kTopLevel> kAims{{
    {30, 13, {2, 1, 0, 0}, 2},
    {45, 18, {3, 1, 0, 0}, 4},
    {75, 28, {5, 2, 0, 0}, 6},
    {126, 42, {7, 3, 1, 0}, 8},
    {192, 60, {9, 4, 2, 0}, 11},
    {290, 85, {12, 6, 3, 1}, 15},
    {430, 118, {16, 8, 4, 2}, 20},
    {620, 160, {21, 11, 5, 3}, 27},
    {890, 215, {28, 15, 7, 4}, 35},
    {1260, 290, {36, 20, 10, 6}, 48},
}};

int excess(int number, int most) {
  return std::max(number - most, 0);
}

/// `ahead` is 1 for the way from the start, and -1 for the way from the finish.
Temptations temptations(const Maze& maze, const std::vector<Cell>& route,
                        const std::vector<Fork>& forks, int ahead) {
  const Cell last = ahead > 0 ? route.back() : route.front();
  const Spot goal = Spot::at(centre_of(maze, last));
  const auto distance = [&](Cell cell) {
    return Spot::at(centre_of(maze, cell)).squared_distance_to(goal);
  };
  Temptations found;
  for (const Fork& fork : forks) {
    if (route[fork.step] == last) {
      continue;
    }
    const std::int64_t right_way = distance(route[fork.step + ahead]);
    int deepest_lure = 0;
    for (const FalseBranch& branch : fork.branches) {
      if (distance(branch.first) < right_way) {
        deepest_lure = std::max(deepest_lure, branch.depth);
      }
    }
    ++found.choices;
    found.add_lure(deepest_lure);
  }
  return found;
}

} // namespace

void Temptations::add_lure(int depth) {
  lures += static_cast<int>(depth > kGlance);
  deep_lures += static_cast<int>(depth > kDeep);
  long_lures += static_cast<int>(depth > kLong);
}

int Temptations::short_of(const Temptations& least) const {
  return excess(least.choices, choices) + excess(least.lures, lures) +
         excess(least.deep_lures, deep_lures) + excess(least.long_lures, long_lures);
}

Spot Spot::at(Point centre) {
  // Halves and thirds of a cell are then whole.
  constexpr int kPerCell = 240;
  return {std::lround(centre.x * kPerCell), std::lround(centre.y * kPerCell)};
}

Difficulty measure(const Maze& maze) {
  const std::vector<Cell> route = solve(maze);
  return measure(maze, route, forks_along(maze, route, kGlance));
}

Difficulty measure(const Maze& maze, const std::vector<Cell>& route,
                   const std::vector<Fork>& choices) {
  const Temptations there = temptations(maze, route, choices, 1);
  const Temptations back = temptations(maze, route, choices, -1);
  Difficulty difficulty{.route = static_cast<int>(route.size()),
                        .met = {std::min(there.choices, back.choices),
                                std::min(there.lures, back.lures),
                                std::min(there.deep_lures, back.deep_lures),
                                std::min(there.long_lures, back.long_lures)}};
  int before = 0;
  for (const Fork& choice : choices) {
    difficulty.longest_lull = std::max(difficulty.longest_lull, choice.step - before);
    difficulty.crowded += static_cast<int>(choice.step == before + 1);
    before = choice.step;
  }
  difficulty.longest_lull = std::max(difficulty.longest_lull, difficulty.route - 1 - before);
  return difficulty;
}

int Aim::choices_off(const Temptations& met) const {
  if (met.choices <= most_choices) {
    return met.short_of(least);
  }
  // Each letter of a word brings choices of its own. They do little harm unless they are lures.
  return met.short_of(least) + met.choices - most_choices + 2 * excess(met.lures, least.lures);
}

int Aim::miss(const Difficulty& difficulty) const {
  constexpr int kStepsPerChoice = 16;
  const int most_lull = difficulty.route * 4 / (least.choices + 4);
  const int steps_off = excess(std::abs(difficulty.route - route), route / 4) +
                        excess(difficulty.longest_lull, most_lull) +
                        excess(difficulty.crowded, least.choices / 5);
  return choices_off(difficulty.met) * kStepsPerChoice + steps_off;
}

const Aim& aim_at(int level) {
  return kAims.at(level - 1);
}

int level_for_cells(std::size_t cells) {
  int level = kTopLevel;
  while (level > 1 && std::cmp_less(cells, aim_at(level).cells * 2 / 3)) {
    --level;
  }
  return level;
}

int level_of(const Difficulty& difficulty) {
  int level = kTopLevel;
  while (level > 1 && difficulty.met.short_of(aim_at(level).least) > 0) {
    --level;
  }
  return level;
}

} // namespace mazespool::maze
