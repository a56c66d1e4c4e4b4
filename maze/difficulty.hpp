#pragma once

#include "maze/maze.hpp"
#include "maze/recipe.hpp"
#include "maze/solve.hpp"

/// How hard a maze is for a child with a pencil, by a model that was not tested on children. The
/// child heads for the goal, and sees at a glance that a short dead end is one. So a fork is a
/// *choice* only if a false branch there is too deep for a glance, and a choice is a *lure* if that
/// branch sets off nearer to the goal than the route does.
namespace mazespool::maze {

// Depths of a false branch, in cells.
inline constexpr int kGlance = 3;
inline constexpr int kDeep = 2 * kGlance;
inline constexpr int kLong = 4 * kGlance;

/// What tempts a child who walks the route one way.
struct Temptations {
  int choices = 0;
  int lures = 0;
  /// Lures deeper than kDeep, and those deeper than kLong.
  int deep_lures = 0;
  int long_lures = 0;

  /// Counts a lure whose branch is that deep.
  void add_lure(int depth);
  /// How many are missing to reach `least`, of all four sorts together.
  [[nodiscard]] int short_of(const Temptations& least) const;
};

struct Difficulty {
  /// In cells.
  int route = 0;
  /// The most steps of the route that pass with no choice.
  int longest_lull = 0;
  /// Choices in the cell right after another.
  int crowded = 0;
  /// Children also start from the goal, so each count is the lower of the two ways'.
  Temptations met;
};

Difficulty measure(const Maze& maze);
/// For one who has the route already, and its forks that are deeper than kGlance.
Difficulty measure(const Maze& maze, const std::vector<Cell>& route,
                   const std::vector<Fork>& choices);

/// A cell's centre in whole numbers, so that a tie is a tie with every maths library.
struct Spot {
  std::int64_t x = 0;
  std::int64_t y = 0;

  static Spot at(Point centre);
  [[nodiscard]] std::int64_t squared_distance_to(Spot other) const {
    return (x - other.x) * (x - other.x) + (y - other.y) * (y - other.y);
  }
};

/// What a maze of one level has, between a floor and a ceiling.
struct Aim {
  /// The size that suits it.
  int cells = 0;
  /// The route may be a quarter longer or shorter.
  int route = 0;
  Temptations least;
  int most_choices = 0;

  /// By how many a maze is below the floor or above the ceiling.
  [[nodiscard]] int choices_off(const Temptations& met) const;
  /// 0 if it also has a route of the right length, with the choices spread along it.
  [[nodiscard]] int miss(const Difficulty& difficulty) const;
};

/// From 1 to kTopLevel.
const Aim& aim_at(int level);

/// The highest level that so many cells have room for.
int level_for_cells(std::size_t cells);

/// The highest level whose floor the maze reaches, and at least 1.
int level_of(const Difficulty& difficulty);

} // namespace mazespool::maze
