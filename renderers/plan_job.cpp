#include "renderers/plan_job.hpp"

#include "base/text.hpp"
#include "maze/code.hpp"
#include "renderers/choice/chooser.hpp"
#include "renderers/choice/levels.hpp"
#include "renderers/drawing/letters.hpp"
#include "renderers/layout/art.hpp"
#include "renderers/layout/decorations.hpp"

#include <random>

namespace mazespool::renderers {
namespace {

/// 0 for a child with no age.
int level_by_age(const spec::JobRequest& request, const spec::Child& child) {
  std::optional<int> age = child.age;
  // One maze for all must not be beyond the youngest.
  for (const spec::Child& other : request.children) {
    if (request.same_maze && other.age) {
      age = std::min(*other.age, age.value_or(*other.age));
    }
  }
  return age ? spec::level_for_age(*age) : 0;
}

/// Gives a maze that spells a word its --word, or else the child's first name.
void add_word(maze::Recipe& recipe, const spec::JobRequest& request, const spec::Child& child) {
  if (recipe.quest != maze::Quest::spell || !request.maze.given.empty()) {
    return;
  }
  recipe.word = spelling_of(request.maze.word);
  for (const std::string_view name : split(child.name, ' ')) {
    if (request.maze.word.empty() && recipe.word.empty()) {
      recipe.word = spelling_of(std::string(name));
      recipe.word.resize(std::min(recipe.word.size(), maze::kLongestWord));
    }
  }
  check_word(recipe);
}

int level_of(const spec::JobRequest& request, const spec::Child& child, int nth) {
  constexpr int kRise = 3;
  const int base = base_level(request, child);
  if (!request.rising) {
    return base;
  }
  const int first = std::max(base, 1);
  const int last = base == 0 ? spec::kTopLevel : std::min(base + kRise, spec::kTopLevel);
  const int steps = last - first;
  return first + (request.count > steps ? nth * (steps + 1) / request.count
                                        : nth * steps / std::max(request.count - 1, 1));
}

/// What the sheet's maze must avoid: with --same-maze, all that any child has seen.
ChildRecord record_for(const spec::JobRequest& request, const PlanContext& context,
                       const spec::Child& child) {
  const auto found = context.records.find(child.name);
  ChildRecord record = found == context.records.end() ? ChildRecord{} : found->second;
  if (request.same_maze) {
    for (const auto& [name, other] : context.records) {
      for (const auto& [fingerprint, when] : other.seen) {
        record.seen[fingerprint] = std::max(record.seen[fingerprint], when);
      }
    }
  }
  return record;
}

/// A schedule was checked without what has come since, and must not fail at bedtime: so first a
/// raised level gives way, and then the answer to the previous maze.
template <class Choose>
Choice choose_leniently(spec::SheetPlan& sheet, int levels_up, Choose choose) {
  const int base = sheet.level;
  if (base > 0) {
    sheet.level = std::min(base + levels_up, spec::kTopLevel);
  }
  for (;;) {
    sheet.levels_up = sheet.level - base;
    sheet.stars = sheet.level;
    try {
      return choose();
    } catch (const Refusal&) {
      if (sheet.level > base) {
        --sheet.level;
      } else if (sheet.previous) {
        sheet.previous.reset();
      } else {
        throw;
      }
    }
  }
}

spec::JobPlan empty_plan(const spec::JobRequest& request, Date date) {
  return {date, request.title, request.format, request.solution, request.answers, request.bare};
}

spec::Child child_at(const spec::JobRequest& request, int index) {
  return request.children.empty() ? spec::Child{} : request.children[index];
}

class Planner {
public:
  Planner(const spec::JobRequest& request, const spec::Model& model, const PlanContext& context)
      : request_(request), context_(context), amount_(request.amount()),
        placer_(request.format, model, context.printer), chooser_(request, placer_, context.seed),
        plan_(empty_plan(request, context.date)) {}

  spec::JobPlan plan() && {
    for (int index = 0; index < amount_.children; ++index) {
      add_child(index);
    }
    return std::move(plan_);
  }

private:
  /// The maze that the request or, with --same-maze, the first child has settled.
  [[nodiscard]] const maze::Recipe* settled(int index, int nth) const {
    if (!request_.maze.given.empty()) {
      return &request_.maze.given[(request_.deal ? index * amount_.mazes_each : 0) + nth];
    }
    return request_.same_maze && index > 0 ? &plan_.sheets[nth].recipe : nullptr;
  }

  void add_child(int index) {
    const spec::Child child = child_at(request_, index);
    const ChildRecord record = record_for(request_, context_, child);
    SheetNeeds needs{.level_by_age = level_by_age(request_, child),
                     .seen = record.seen.empty() ? nullptr : &record.seen,
                     .may_repeat = context_.may_repeat};
    if (record.previous) {
      needs.last_shape = record.previous->shape;
    }
    for (int nth = 0; nth < amount_.mazes_each; ++nth) {
      spec::SheetPlan sheet{.child = index,
                            .name = child.name,
                            .level = level_of(request_, child, nth),
                            .number = request_.count > 1 ? nth + 1 : 0,
                            .previous = nth == 0 ? record.previous : std::nullopt};
      Choice choice = choose_leniently(sheet, record.levels_up, [&] {
        needs.decorations = decorations_of(plan_, sheet);
        return choose(settled(index, nth), needs);
      });
      sheet.recipe = std::move(choice.recipe);
      sheet.stars = choice.stars;
      add_word(sheet.recipe, request_, child);
      sheet.theme = request_.theme.value_or(theme_for_seed(sheet.recipe.seed));
      needs.last_shape = sheet.recipe.shape;
      cells_ += spec::cells_of(sheet.recipe);
      spec::check_cell_count(cells_);
      plan_.sheets.push_back(std::move(sheet));
      report(context_.progress, static_cast<int>(plan_.sheets.size()),
             static_cast<int>(amount_.children * amount_.mazes_each));
    }
  }

  Choice choose(const maze::Recipe* settled, const SheetNeeds& needs) {
    if (settled == nullptr) {
      return chooser_.next(needs);
    }
    std::ignore = placer_.place(*settled, needs.decorations);
    const int level = needs.decorations.stars;
    return {*settled, level == 0 ? 0 : judge(build(*settled), level).stars};
  }

  const spec::JobRequest& request_;
  const PlanContext& context_;
  spec::Amount amount_;
  Placer placer_;
  Chooser chooser_;
  spec::JobPlan plan_;
  std::int64_t cells_ = 0;
};

} // namespace

int base_level(const spec::JobRequest& request, const spec::Child& child) {
  const int by_age = request.maze.size ? 0 : level_by_age(request, child);
  return by_age > 0 ? by_age : request.maze.level.value_or(0);
}

std::uint64_t seed_for(const spec::JobRequest& request) {
  return request.maze.seed ? *request.maze.seed : std::random_device{}() % maze::kShortSeeds;
}

spec::JobPlan plan_job(const spec::JobRequest& request, const spec::Model& model,
                       const PlanContext& context) {
  spec::check_sheet_count(request.amount().sheets_on(model));
  return Planner(request, model, context).plan();
}

maze::Recipe plan_unbounded_maze(const spec::JobRequest& request, const spec::Model& model) {
  if (!request.maze.given.empty()) {
    return request.maze.given.front();
  }
  const spec::Child child = child_at(request, 0);
  const spec::SheetPlan sheet{.name = child.name, .stars = level_of(request, child, 0)};
  const Placer placer(request.format, model, "");
  const SheetNeeds needs{decorations_of(empty_plan(request, {}), sheet),
                         level_by_age(request, child)};
  maze::Recipe recipe = Chooser(request, placer, seed_for(request), false).next(needs).recipe;
  add_word(recipe, request, child);
  return recipe;
}

} // namespace mazespool::renderers
