#include "renderers/choice/chooser.hpp"

#include "maze/code.hpp"
#include "maze/mask.hpp"
#include "renderers/built_mazes.hpp"
#include "renderers/choice/levels.hpp"
#include "renderers/choice/silhouette.hpp"

#include <fmt/core.h>

namespace mazespool::renderers {
namespace {

/// How many mazes are built, at most, to find one of the level. A designed one is nearly always it.
int candidates_for(const maze::Recipe& recipe) {
  return recipe.algorithm == maze::Algorithm::designed ? 4 : 32;
}

} // namespace

Chooser::Chooser(const spec::JobRequest& request, const Placer& placer, std::uint64_t seed,
                 bool limited)
    : request_(request), placer_(placer), limited_(limited), random_(~seed), unused_seed_(seed) {
  if (std::optional<MaskShape> mask = mask_shape_of(request, placer, limited)) {
    outline_ = mask->outline;
    silhouette_ = std::move(mask->silhouette);
  }
}

std::optional<Outline> Chooser::outline_for(const maze::Recipe& recipe) const {
  return recipe.mask == maze::Mask::none ? outline_ : outline_of(recipe.mask);
}

void Chooser::check_fit(const maze::Recipe& recipe, const Decorations& decorations) const {
  check_size(recipe);
  if (limited_) {
    std::ignore = placer_.place(recipe, decorations);
  }
}

SizeChoice Chooser::size_for(const maze::Recipe& recipe, const Decorations& decorations) const {
  if (request_.maze.size) {
    const maze::Size size = *request_.maze.size;
    const int across = std::min(size.width, size.height);
    return {recipe.shape == maze::Shape::circle ? maze::Size{across, across} : size};
  }
  std::optional<SizeChoice> choice;
  std::optional<double> settled;
  for (const spec::Style style : placer_.styles(recipe)) {
    MazeArea area = placer_.area_for(style, recipe, decorations);
    area.is_answer = false;
    if (decorations.stars == 0) {
      return {usual_size(area, recipe, outline_for(recipe))};
    }
    settled = settled_cell(area);
    choice = size_for_level(area, recipe, outline_for(recipe), decorations.stars);
    if (choice && choice->recognizable) {
      return *choice;
    }
  }
  if (choice && !settled) {
    return *choice;
  }
  throw no_room(recipe, settled, choice.has_value());
}

/// Only a cell that is asked for, a style that fixes it, or paper a finger wide leaves no room.
Refusal Chooser::no_room(const maze::Recipe& recipe, std::optional<double> settled,
                         bool for_outline) const {
  std::string what = fmt::format("a maze of {0} by {0}", kNarrowest);
  if (for_outline) {
    what = fmt::format("this outline, which needs {:.0f} across",
                       outline_for(recipe).value_or(Outline{}).least_width);
  } else if (recipe.kind != maze::Kind::maze) {
    what = fmt::format("--kind {}", maze::kKinds[recipe.kind]);
  }
  if (!settled) {
    return Refusal(fmt::format("{} has no room for {}", placer_.where(), what), "try larger paper");
  }
  return Refusal(
      fmt::format("cells of {:.1f} mm leave no room on {} for {}", *settled, placer_.where(), what),
      request_.format.cell ? "try a smaller --cell, or none" : "try another --style, or none");
}

std::optional<SizeChoice> Chooser::try_form(maze::Recipe form,
                                            const Decorations& decorations) const {
  try {
    check_combination(form);
    const SizeChoice choice = size_for(form, decorations);
    form.size = choice.size;
    check_fit(form, decorations);
    return choice.recognizable ? std::optional(choice) : std::nullopt;
  } catch (const Refusal&) {
    return std::nullopt;
  }
}

bool Chooser::shape_fits(maze::Shape shape, const Decorations& decorations, bool well) const {
  maze::Recipe recipe = request_.maze.recipe;
  recipe.shape = shape;
  const std::optional<SizeChoice> choice = try_form(recipe, decorations);
  return choice && (choice->suits_level || !well);
}

maze::Shape Chooser::pick_shape(const SheetNeeds& needs) {
  using enum maze::Shape;
  for (const bool well : {true, false}) {
    std::vector shapes{square, hex, triangle, circle};
    std::erase_if(shapes, [&](maze::Shape shape) {
      return !suits_level(shape, needs.decorations.stars) ||
             !shape_fits(shape, needs.decorations, well);
    });
    if (shapes.size() > 1) {
      std::erase(shapes, needs.last_shape);
    }
    if (!shapes.empty()) {
      return shapes[random_.below(shapes.size())];
    }
  }
  // Its refusal is the easiest to understand.
  return square;
}

const maze::TileMap& Chooser::stencil_of(const maze::Recipe& recipe) {
  const std::tuple key(recipe.shape, recipe.size.width, recipe.size.height);
  if (!stencils_.contains(key)) {
    stencils_.emplace(key, stencil_for(*silhouette_, recipe));
  }
  return stencils_.at(key);
}

maze::Recipe Chooser::sized_recipe(const SheetNeeds& needs) {
  maze::Recipe recipe = needs.form.value_or(request_.maze.recipe);
  if (request_.maze.any_shape && !needs.form) {
    recipe.shape = pick_shape(needs);
  }
  recipe.size = size_for(recipe, needs.decorations).size;
  check_fit(recipe, needs.decorations);
  if (silhouette_) {
    recipe.stencil = stencil_of(recipe);
  }
  // A size and a seed name one maze for ever, and that heeded no features.
  const bool is_word = outline_ && outline_->is_word;
  if (!request_.maze.size && (is_word || !features_of(recipe.mask).empty())) {
    recipe.features = true;
  }
  return recipe;
}

void Chooser::choose_algorithm(maze::Recipe& recipe, const SheetNeeds& needs) const {
  const int level = is_measurable(recipe) ? needs.decorations.stars : 0;
  const bool has_quest = recipe.quest != maze::Quest::none;
  if (!request_.maze.names_algorithm && (level > 0 || has_quest)) {
    recipe.algorithm = maze::Algorithm::designed;
  }
  if (recipe.algorithm == maze::Algorithm::backtracker && level > 0) {
    recipe.texture = request_.maze.texture.value_or(texture_at(level));
  }
  // A request for another maze like one that was played brings its level with it.
  if ((recipe.algorithm == maze::Algorithm::designed || has_quest) && recipe.level == 0) {
    recipe.level = level > 0 ? level : needs.level_by_age;
  }
}

/// The job's own seed comes first, so that --size and --seed name one maze everywhere. The mazes
/// that follow it must stay the same too, so with a size their seeds keep a fifth digit.
std::uint64_t Chooser::next_seed() {
  const std::uint64_t seeds = request_.maze.size ? 23 * maze::kShortSeeds : maze::kShortSeeds;
  return std::exchange(unused_seed_, std::nullopt).value_or(random_.below(seeds));
}

/// Empty for a maze that is new. Those of this job count as the latest of all.
std::optional<std::int64_t> Chooser::last_had(std::uint64_t fingerprint,
                                              const SheetNeeds& needs) const {
  if (made_.contains(fingerprint)) {
    return INT64_MAX / 2 + made_.at(fingerprint);
  }
  if (needs.seen != nullptr && needs.seen->contains(fingerprint)) {
    return needs.seen->at(fingerprint);
  }
  return std::nullopt;
}

Choice Chooser::pick_seed(maze::Recipe recipe, const SheetNeeds& needs) {
  constexpr int kMostRepeats = 1000;
  const int level = needs.decorations.stars;
  const spec::Amount amount = request_.amount();
  const bool lone = amount.children * amount.mazes_each == 1 && needs.seen == nullptr;
  if (lone && level == 0) {
    recipe.seed = next_seed();
    return {recipe};
  }
  std::optional<maze::Puzzle> best;
  Verdict verdict{.will_do = false, .miss = INT32_MAX};
  // When it was had, and its seed.
  std::pair<std::int64_t, std::uint64_t> oldest(INT64_MAX, 0);
  for (int left = candidates_for(recipe), repeats = 0;
       !verdict.will_do && left > 0 && repeats < kMostRepeats;) {
    recipe.seed = next_seed();
    maze::Puzzle puzzle = built(recipe);
    if (const auto had = lone ? std::nullopt : last_had(fingerprint(puzzle), needs)) {
      oldest = std::min(oldest, {*had, recipe.seed});
      ++repeats;
      continue;
    }
    --left;
    if (const Verdict its = judge(puzzle, level); its.will_do || its.miss < verdict.miss) {
      verdict = its;
      best = std::move(puzzle);
    }
  }
  if (!best && needs.may_repeat) {
    recipe.seed = oldest.second;
    best = built(recipe);
    verdict = judge(*best, level);
  }
  if (!best) {
    throw Refusal(fmt::format("every {} has been used", describe(recipe)),
                  "try a larger --size, or a smaller --count");
  }
  made_[fingerprint(*best)] = ++made_count_;
  return {std::move(best->recipe), verdict.stars};
}

Choice Chooser::next(const SheetNeeds& needs) {
  maze::Recipe recipe = sized_recipe(needs);
  choose_algorithm(recipe, needs);
  return pick_seed(std::move(recipe), needs);
}

} // namespace mazespool::renderers
