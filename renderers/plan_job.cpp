#include "renderers/plan_job.hpp"

#include "base/text.hpp"
#include "maze/code.hpp"
#include "renderers/built_mazes.hpp"
#include "renderers/choice/chooser.hpp"
#include "renderers/choice/levels.hpp"
#include "renderers/choice/surprise.hpp"
#include "renderers/choice/theme_choice.hpp"
#include "renderers/drawing/letters.hpp"
#include "renderers/layout/decorations.hpp"
#include "renderers/spec/languages.hpp"

#include <random>

namespace mazespool::renderers {
namespace {

/// 0 for a child with neither an age nor a record.
int level_by_age(const spec::JobRequest& request, const spec::Child& child) {
  int level = child.level();
  // One maze for all must not be beyond the youngest.
  for (const spec::Child& other : request.children) {
    if (request.same_maze && other.level() > 0) {
      level = level == 0 ? other.level() : std::min(level, other.level());
    }
  }
  return level;
}

std::vector<maze::Letter> first_name_of(const spec::Child& child) {
  for (const std::string_view name : split(child.name, ' ')) {
    if (std::vector<maze::Letter> letters = spelling_of(std::string(name)); !letters.empty()) {
      letters.resize(std::min(letters.size(), maze::kLongestWord));
      return letters;
    }
  }
  return {};
}

/// With --same-maze, any child's name may go into it.
bool has_name_to_spell(const spec::JobRequest& request, const spec::Child& child) {
  const auto is_handy = [](const spec::Child& each) {
    const std::size_t letters = first_name_of(each).size();
    return letters >= 2 && letters <= 10;
  };
  return is_handy(child) && (!request.same_maze || std::ranges::all_of(request.children, is_handy));
}

/// Gives a maze that spells a word its --word, or else the child's first name.
void add_word(maze::Recipe& recipe, const spec::JobRequest& request, const spec::Child& child) {
  if (recipe.quest != maze::Quest::spell || !request.maze.given.empty()) {
    return;
  }
  recipe.word = request.maze.word.empty() ? first_name_of(child) : spelling_of(request.maze.word);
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

/// A schedule was checked without what has come since, and must not fail at bedtime: so first the
/// level gives way, down to `least`, and then the answer to the previous maze.
template <class Choose>
Choice choose_leniently(spec::SheetPlan& sheet, int levels_up, int least, Choose choose) {
  const int base = sheet.level;
  const int wished = base > 0 ? std::min(base + levels_up, spec::kTopLevel) : 0;
  for (sheet.level = wished;;) {
    sheet.levels_up = std::max(sheet.level - base, 0);
    sheet.stars = sheet.level;
    try {
      return choose();
    } catch (const Refusal&) {
      if (sheet.level > least) {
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
  return {date,         request.title,    request.format,   request.solution, request.answers,
          request.bare, request.key_only, request.trimmings};
}

/// One child's part in a plan.
struct Reader {
  spec::Child child;
  /// As it grows with each sheet.
  ChildRecord record;
  SheetNeeds needs;
};

class Planner {
public:
  Planner(const spec::JobRequest& request, const spec::Model& model, const PlanContext& context)
      : request_(request), context_(context), amount_(request.amount()),
        placer_(request.format, model, context.printer), chooser_(request, placer_, context.seed),
        random_(context.seed), plan_(empty_plan(request, context.date)) {}

  spec::JobPlan plan() && {
    for (int index = 0; const spec::Child& child : request_.readers()) {
      Reader reader{child, record_for(request_, context_, child)};
      reader.needs = {.level_by_age = level_by_age(request_, child),
                      .seen = reader.record.seen.empty() ? nullptr : &reader.record.seen,
                      .may_repeat = context_.may_repeat};
      if (reader.record.previous) {
        reader.needs.last_shape = reader.record.previous->shape;
      }
      for (int nth = 0; nth < amount_.mazes_each; ++nth) {
        add_sheet(reader, index, nth);
      }
      ++index;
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

  void add_sheet(Reader& reader, int index, int nth) {
    const spec::Child& child = reader.child;
    spec::SheetPlan sheet{.child = index,
                          .name = child.name,
                          .level = level_of(request_, child, nth),
                          .number = request_.count > 1 || request_.format.book ? nth + 1 : 0,
                          .language = spec::language_for(request_, child),
                          .birthday = nth == 0 ? child.profile.birthday : 0,
                          .previous = nth == 0 ? reader.record.previous : std::nullopt};
    const maze::Recipe* given = settled(index, nth);
    // A surprise is shaped after its theme. Otherwise the maze decides, so that its code does too.
    const bool theme_first = request_.maze.surprise && given == nullptr;
    if (theme_first) {
      sheet.theme = theme_for(reader, sheet, request_.maze.recipe.mask, random_);
    }
    const bool has_grown = context_.may_repeat && child.profile.level > 0;
    Choice choice =
        choose_leniently(sheet, reader.record.levels_up, has_grown ? 1 : sheet.level, [&] {
          reader.needs.decorations = decorations_of(plan_, sheet);
          if (given != nullptr) {
            return take(*given, reader.needs);
          }
          return theme_first ? surprise(reader, sheet) : chooser_.next(reader.needs);
        });
    sheet.recipe = std::move(choice.recipe);
    sheet.stars = choice.stars;
    add_word(sheet.recipe, request_, child);
    if (!theme_first) {
      maze::Random by_maze(sheet.recipe.seed);
      sheet.theme = theme_for(reader, sheet, sheet.recipe.mask, by_maze);
    }
    reader.needs.last_shape = sheet.recipe.shape;
    reader.record.last_form = form_of(sheet.recipe);
    reader.record.recent_themes.push_back(sheet.theme);
    themes_.push_back(sheet.theme);
    cells_ += spec::cells_of(sheet.recipe);
    spec::check_cell_count(cells_);
    plan_.sheets.push_back(std::move(sheet));
    report(context_.progress, static_cast<int>(plan_.sheets.size()),
           static_cast<int>(amount_.children * amount_.mazes_each));
  }

  std::string theme_for(const Reader& reader, const spec::SheetPlan& sheet, maze::Mask outline,
                        maze::Random& random) const {
    if (!request_.theme.empty()) {
      return request_.theme;
    }
    if (sheet.birthday > 0) {
      return std::string(spec::kBirthdayTheme);
    }
    return choose_theme({context_.date, sheet.language, outline, reader.child.profile.themes,
                         reader.record.recent_themes, themes_},
                        placer_.model(), random);
  }

  [[nodiscard]] Choice take(const maze::Recipe& given, const SheetNeeds& needs) const {
    std::ignore = placer_.place(given, needs.decorations);
    const int level = needs.decorations.stars;
    return {given, level == 0 ? 0 : judge(built(given), level).stars};
  }

  Choice surprise(const Reader& reader, const spec::SheetPlan& sheet) {
    const FormWishes wishes{.level = sheet.level > 0 ? sheet.level : reader.needs.level_by_age,
                            .outline = reader.needs.decorations.pictures().outline,
                            .has_word = has_name_to_spell(request_, reader.child),
                            .needs_doors = sheet.birthday > 0 || !request_.theme.empty(),
                            .last_form = reader.record.last_form};
    if (sheet.birthday > 0 && !request_.same_maze) {
      if (std::optional<Choice> numeral =
              numeral_maze(request_, placer_, reader.needs, sheet.birthday, random_)) {
        return *std::move(numeral);
      }
    }
    return surprise_maze(request_.maze, chooser_, reader.needs, wishes, random_);
  }

  const spec::JobRequest& request_;
  const PlanContext& context_;
  spec::Amount amount_;
  Placer placer_;
  Chooser chooser_;
  maze::Random random_;
  spec::JobPlan plan_;
  /// Of the sheets so far.
  std::vector<std::string> themes_;
  std::int64_t cells_ = 0;
};

} // namespace

int base_level(const spec::JobRequest& request, const spec::Child& child) {
  const int by_age = request.maze.size ? 0 : level_by_age(request, child);
  return by_age > 0 ? by_age : request.maze.level.value_or(0);
}

std::uint64_t seed_for(const spec::JobRequest& request) {
  thread_local std::random_device entropy;
  return request.maze.seed ? *request.maze.seed : entropy() % maze::kShortSeeds;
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
  const spec::Child child = request.readers().front();
  const spec::SheetPlan sheet{.name = child.name, .stars = level_of(request, child, 0)};
  const Placer placer(request.format, model, "");
  const SheetNeeds needs{decorations_of(empty_plan(request, {}), sheet),
                         level_by_age(request, child)};
  maze::Recipe recipe = Chooser(request, placer, seed_for(request), false).next(needs).recipe;
  add_word(recipe, request, child);
  return recipe;
}

} // namespace mazespool::renderers
