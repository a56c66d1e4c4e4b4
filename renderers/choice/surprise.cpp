#include "renderers/choice/surprise.hpp"

#include "maze/code.hpp"
#include "maze/kinds.hpp"
#include "renderers/choice/levels.hpp"

#include <fmt/core.h>

namespace mazespool::renderers {
namespace {

using maze::Recipe;

/// A form, and how often it comes compared with the others.
struct Weighted {
  Recipe form;
  std::uint64_t weight = 1;
};

/// One value of a part of the form, for children within these levels.
template <class Value>
struct Variant {
  Value value;
  std::uint64_t weight;
  int least_level = 1;
  int most_level = spec::kTopLevel;
};

/// Each form becomes one for each variant that suits the level.
template <class Value>
void vary(std::vector<Weighted>& forms, Value Recipe::* part,
          const std::vector<Variant<Value>>& variants, int level) {
  for (const Weighted& before : std::exchange(forms, {})) {
    for (const auto& [value, weight, least, most] : variants) {
      if (level == 0 || (level >= least && level <= most)) {
        forms.push_back({before.form, before.weight * weight});
        forms.back().form.*part = value;
      }
    }
  }
}

void add_other_kinds(std::vector<Weighted>& forms, const Recipe& asked, int level) {
  using enum maze::Kind;
  // Each comes about once a month.
  std::uint64_t weight = 0;
  for (const Weighted& each : forms) {
    weight += each.weight;
  }
  weight = weight / 40 + 1;
  std::vector<Weighted> others{{asked}};
  vary(others, &Recipe::kind, {{dash, weight, 3, 5}, {arcade, weight, 4, 7}, {walk, weight, 6}},
       level);
  append(forms, std::move(others));
}

/// Whether the surprise has piled up more than a sheet can show well.
bool is_crowded(const Recipe& form, const Recipe& asked, int level) {
  const bool has_centre = form.ends == maze::Ends::centre && asked.ends != form.ends;
  if (form.mask != asked.mask) {
    return form.shape > maze::Shape::hex || form.weave != 0 || has_centre ||
           form.quest == maze::Quest::sums;
  }
  if (form.weave != asked.weave) {
    return form.quest != maze::Quest::none;
  }
  // In a small maze the goal has one cell, and a hexagon leaves little of that for its picture.
  return has_centre && form.shape == maze::Shape::hex && level < 5;
}

std::vector<Weighted> open_forms(const spec::MazeRequest& request, const FormWishes& wishes) {
  const spec::Surprise open = request.surprise.value_or(spec::Surprise{});
  const int level = wishes.level;
  std::vector<Weighted> forms{{request.recipe}};
  if (open.shape) {
    using enum maze::Shape;
    vary(forms, &Recipe::shape, {{square, 4}, {hex, 3}, {circle, 3}, {triangle, 2}}, level);
    std::erase_if(forms,
                  [level](const Weighted& each) { return !suits_level(each.form.shape, level); });
  }
  if (open.outline && wishes.outline != maze::Mask::none) {
    vary(forms, &Recipe::mask, {{maze::Mask::none, 1}, {wishes.outline, 12}}, level);
  }
  if (open.quest) {
    using enum maze::Quest;
    // Children know their names in capitals at five, and add at six.
    vary(forms, &Recipe::quest,
         {{none, 5}, {collect, 2}, {spell, wishes.has_word ? 2U : 0U, 3}, {sums, 2, 4}}, level);
  }
  if (open.ends) {
    using enum maze::Ends;
    vary(forms, &Recipe::ends, {{corners, 2}, {any, 2}, {centre, 2}}, level);
  }
  if (open.weave) {
    vary(forms, &Recipe::weave, {{0, 3}, {60, 1, 5}}, level);
  }
  std::erase_if(forms, [&](const Weighted& each) {
    return each.weight == 0 || is_crowded(each.form, request.recipe, level);
  });
  if (open.kind && !wishes.needs_doors) {
    add_other_kinds(forms, request.recipe, level);
  }
  return forms;
}

std::string look_of(const Recipe& recipe) {
  return fmt::format("{} {} {} {}", maze::kKinds[recipe.kind], maze::kShapes[recipe.shape],
                     recipe.stencil ? "custom" : maze::kMasks[recipe.mask],
                     recipe.weave != 0 ? "woven" : "flat");
}

/// From 0, for a form that is wholly new, to 4 for the same again.
int likeness(const Recipe& form, const std::string& last) {
  if (form_of(form) == last) {
    return 4;
  }
  const bool same_quest =
      last.find(fmt::format(", {},", maze::kQuests[form.quest])) != std::string::npos;
  if (last.starts_with(look_of(form))) {
    return same_quest ? 3 : 2;
  }
  return same_quest && form.quest != maze::Quest::none ? 1 : 0;
}

/// In an order of chance, but those that look unlike the last come first.
std::vector<Recipe> forms_to_try(const spec::MazeRequest& request, const FormWishes& wishes,
                                 maze::Random& random) {
  std::vector<Weighted> left = open_forms(request, wishes);
  std::uint64_t total = 0;
  for (const Weighted& each : left) {
    total += each.weight;
  }
  std::multimap<int, Recipe> by_likeness;
  while (!left.empty()) {
    auto drawn = left.begin();
    for (std::uint64_t lot = random.below(total); lot >= drawn->weight; ++drawn) {
      lot -= drawn->weight;
    }
    total -= drawn->weight;
    by_likeness.emplace(likeness(drawn->form, wishes.last_form), drawn->form);
    std::iter_swap(drawn, left.end() - 1);
    left.pop_back();
  }
  std::vector<Recipe> forms;
  for (auto& [alike, form] : by_likeness) {
    forms.push_back(std::move(form));
  }
  return forms;
}

/// Whether the form is nearly as good for the level as what was asked for, on the same paper.
bool suits_paper(const Recipe& form, const std::optional<SizeChoice>& size,
                 const std::optional<SizeChoice>& plain, int level) {
  if (!size || !plain || level == 0) {
    return size.has_value();
  }
  const bool wide_enough = size->cell >= 0.7 * std::min(plain->cell, wished_cell(level));
  if (!traits_of(form.kind).free_form) {
    return wide_enough;
  }
  const double cells = size->cells / plain->cells;
  const double length = size->size.height * size->cell / (plain->size.height * plain->cell);
  return wide_enough && cells >= 0.55 && cells <= 2.8 && length <= 1.6;
}

} // namespace

std::string form_of(const Recipe& recipe) {
  return fmt::format("{}, {}, {}", look_of(recipe), maze::kQuests[recipe.quest],
                     maze::kEnds[recipe.ends]);
}

Choice surprise_maze(const spec::MazeRequest& request, Chooser& chooser, SheetNeeds needs,
                     const FormWishes& wishes, maze::Random& random) {
  const std::optional<SizeChoice> plain = chooser.try_form(request.recipe, needs.decorations);
  for (const Recipe& form : forms_to_try(request, wishes, random)) {
    if (suits_paper(form, chooser.try_form(form, needs.decorations), plain,
                    needs.decorations.stars)) {
      needs.form = form;
      try {
        return chooser.next(needs);
      } catch (const Refusal&) {
        needs.form.reset();
      }
    }
  }
  return chooser.next(needs);
}

std::optional<Choice> numeral_maze(spec::JobRequest request, const Placer& placer,
                                   const SheetNeeds& needs, int age, maze::Random& random) {
  if (!request.maze.surprise.value_or(spec::Surprise{}).outline) {
    return std::nullopt;
  }
  const auto plain = Chooser(request, placer, 0).try_form(request.maze.recipe, needs.decorations);
  request.maze.mask_text = std::to_string(age);
  request.maze.recipe.stencil.emplace();
  try {
    Chooser chooser(request, placer, random.below(maze::kShortSeeds));
    const Recipe& form = request.maze.recipe;
    if (suits_paper(form, chooser.try_form(form, needs.decorations), plain,
                    needs.decorations.stars)) {
      return chooser.next(needs);
    }
    return std::nullopt;
  } catch (const Refusal&) {
    return std::nullopt;
  }
}

} // namespace mazespool::renderers
