#include "maze/design/design.hpp"

#include "maze/design/branches.hpp"
#include "maze/doors.hpp"

namespace mazespool::maze {
namespace {

/// A maze that names no level, and is larger than the top one, has more of everything.
Aim scaled_up(Aim aim, int cells) {
  const std::int64_t usual = aim.cells;
  for (int* number : {&aim.cells, &aim.route, &aim.least.choices, &aim.least.lures,
                      &aim.least.deep_lures, &aim.least.long_lures, &aim.most_choices}) {
    *number = static_cast<int>(*number * std::max<std::int64_t>(cells, usual) / usual);
  }
  return aim;
}

int level_on(const Ground& ground, const Recipe& recipe) {
  return std::min(level_for_cells(ground.cells()), recipe.level > 0 ? recipe.level : kTopLevel);
}

Aim aim_on(const Ground& ground, const Recipe& recipe) {
  Aim aim = aim_at(level_on(ground, recipe));
  if (recipe.level == 0) {
    aim = scaled_up(aim, ground.cells());
  }
  // In a large outline even the shortest way may be longer than the level's route, and a way with
  // no bend in it is no puzzle.
  constexpr int kMostDetour = 12;
  const int shortest = ground.steps_to_finish(ground.start()) + 1;
  aim.route = std::max(aim.route, shortest + std::min(shortest / 2, kMostDetour));
  return aim;
}

class Designer {
public:
  Designer(const Maze& sealed, const Recipe& recipe, Random& random)
      : recipe_(recipe), random_(random), ground_(sealed), aim_(aim_on(ground_, recipe)),
        trial_(sealed), sealed_(sealed.cells) {
    // False branches that never forked would give the route away, but the youngest must back out.
    const int level = level_on(ground_, recipe);
    const int spare = aim_.least.lures / 4;
    plan_ = {.count = aim_.least.choices,
             .wanted = {0, aim_.least.lures + spare, aim_.least.deep_lures, aim_.least.long_lures},
             .forking = level > 3 ? 6 : 0,
             .weave = recipe.weave};
    // The work is counted in cells, not in time, so that a slow machine makes the same maze.
    drafts_ = std::max((level > 5 ? 50'000 : 6'000) / ground_.cells(), 1);
  }

  Draft best_draft() {
    std::optional<Draft> best;
    int least_miss = INT32_MAX;
    for (int left = drafts_; left > 0 && least_miss > 0; --left) {
      Draft draft(ground_, sealed_);
      const std::vector<Cell> route = find_route(draft);
      draft.dig_along(route.front(), std::span(route).subspan(1));
      add_branches(ground_, route, plan_, draft, random_);
      const Difficulty difficulty = measure_draft(draft);
      learn_from(difficulty);
      const bool lacks_bridge = plan_.weave > 0 && !draft.has_tunnel();
      const int miss = aim_.miss(difficulty) + static_cast<int>(lacks_bridge);
      if (miss < least_miss) {
        least_miss = miss;
        best.emplace(std::move(draft));
      }
    }
    return *std::move(best);
  }

private:
  /// Each route that comes out too long makes the next head more for the finish, and each that is
  /// too short makes it stray more: with a pull below 0 it shuns the finish.
  std::vector<Cell> find_route(Draft& draft) {
    constexpr int kTries = 5;
    constexpr int kPullStep = 9;
    const auto distance = [this](Cell cell) {
      return pull_ < 0 ? -ground_.steps_to_finish(cell) : ground_.steps_to_finish(cell);
    };
    const auto arrived = [this](const std::vector<Cell>& way) {
      return way.back() == ground_.finish();
    };
    for (int tries = 1;; ++tries) {
      std::vector<Cell> route =
          draft.wander(ground_.start(), std::abs(pull_), distance, arrived, random_);
      const std::int64_t surplus = std::ssize(route) - aim_.route;
      if (std::abs(surplus) <= aim_.route / 4 || tries == kTries) {
        return route;
      }
      pull_ = std::clamp(pull_ + (surplus > 0 ? kPullStep : -kPullStep), -30, 90);
    }
  }

  Difficulty measure_draft(const Draft& draft) {
    trial_.cells = draft.cells();
    if (recipe_.ends == Ends::longest) {
      move_doors_apart(trial_, recipe_);
    }
    return measure(trial_);
  }

  /// Pockets add choices to those that are planted, and a cramped stretch loses one.
  void learn_from(const Difficulty& difficulty) {
    if (difficulty.met.choices > aim_.most_choices) {
      plan_.count = std::max(plan_.count - 1, 0);
    } else if (difficulty.met.short_of(aim_.least) > 0) {
      plan_.count = std::min(plan_.count + 1, aim_.most_choices);
    }
  }

  const Recipe& recipe_;
  Random& random_;
  Ground ground_;
  Aim aim_;
  Maze trial_;
  Cells sealed_;
  BranchPlan plan_;
  int drafts_ = 1;
  int pull_ = 0;
};

} // namespace

void design(Maze& maze, const Recipe& recipe, Random& random) {
  Designer designer(maze, recipe, random);
  const Draft draft = designer.best_draft();
  // Carved once more, for whoever watches the carving.
  for (const Gap passage : draft.passages()) {
    std::visit([&](const auto& grid) { maze.cells.carve(grid, passage.cell, passage.side); },
               maze.grid);
  }
  maze.cells = draft.cells();
}

} // namespace mazespool::maze
