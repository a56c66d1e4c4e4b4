#include "renderers/choice/chooser.hpp"

#include "maze/code.hpp"
#include "maze/kinds.hpp"
#include "maze/solve.hpp"
#include "renderers/choice/levels.hpp"
#include "renderers/choice/picture_mask.hpp"
#include "renderers/choice/silhouette.hpp"

#include <fmt/core.h>

namespace mazespool::renderers {
namespace {

/// A circle or a mask cannot grow longer on a roll, so it may fall well short of a level's cells.
constexpr double kLeastShare = 0.25;
/// But --shape any has other shapes to turn to.
constexpr double kGoodShare = 0.75;

Outline outline_of(const maze::TileMap& silhouette) {
  double inside = 0;
  for (int y = 0; y < silhouette.height(); ++y) {
    inside += static_cast<double>(std::ranges::count(silhouette.row(y), 1));
  }
  return {1.0 * silhouette.height() / silhouette.width(),
          inside / silhouette.width() / silhouette.height()};
}

bool suits_level(maze::Shape shape, int level) {
  const int least_level = shape == maze::Shape::triangle ? 5 : 3;
  return level == 0 || level >= least_level || shape == maze::Shape::square ||
         shape == maze::Shape::hex;
}

} // namespace

Chooser::Chooser(const spec::JobRequest& request, const Placer& placer, std::uint64_t seed,
                 bool limited)
    : request_(request), placer_(placer), limited_(limited), random_(~seed), unused_seed_(seed) {
  if (!request.maze.mask_text.empty()) {
    silhouette_ = silhouette_of_text(request.maze.mask_text);
    const bool wide = silhouette_->width() > silhouette_->height();
    const bool very_wide = silhouette_->width() > 4 * silhouette_->height();
    const std::optional<maze::Size> size = request.maze.size;
    const bool tall_paper =
        limited && (!placer.model().length || (very_wide && request.format.per_page != 2));
    if (wide && (size ? size->height > size->width : tall_paper)) {
      silhouette_ = turned(*silhouette_);
    }
  } else if (!request.maze.mask_png.empty()) {
    silhouette_ = silhouette_of_png(request.maze.mask_png);
  }
  if (silhouette_) {
    outline_ = outline_of(*silhouette_);
  } else if (request.maze.recipe.masked()) {
    outline_ = Outline{.aspect = 1, .share = 0.62};
  }
}

void Chooser::check_fit(const maze::Recipe& recipe, const Decorations& decorations) const {
  check_size(recipe);
  if (limited_) {
    std::ignore = placer_.place(recipe, decorations);
  }
}

std::optional<maze::Size> Chooser::size_for(const maze::Recipe& recipe,
                                            const Decorations& decorations,
                                            double least_share) const {
  if (request_.maze.size) {
    const maze::Size size = *request_.maze.size;
    const int across = std::min(size.width, size.height);
    return recipe.shape == maze::Shape::circle ? maze::Size{across, across} : size;
  }
  for (const spec::Style style : placer_.styles(recipe)) {
    MazeArea area = placer_.area_for(style, decorations);
    area.is_answer = false;
    if (decorations.stars == 0) {
      return usual_size(area, recipe, outline_);
    }
    if (const auto size = size_for_level(area, recipe, outline_, decorations.stars, least_share)) {
      return size;
    }
  }
  return std::nullopt;
}

Refusal Chooser::level_does_not_fit(const maze::Recipe& recipe, Decorations decorations) const {
  const int level = decorations.stars;
  std::string hint = "larger paper, such as a4";
  if (request_.format.per_page > 1) {
    hint = "fewer --per-page";
  } else if (request_.format.cell) {
    hint = "no --cell";
  } else if (request_.format.style && is_typed(*request_.format.style, placer_.model())) {
    hint = placer_.model().receipt().custom_characters == spec::Support::yes ? "--style fine"
                                                                             : "--style raster";
  } else if (traits_of(recipe.kind).free_form &&
             (recipe.shape != maze::Shape::square || outline_)) {
    hint = "a plain square maze";
  }
  for (int step = 1; step < 2 * spec::kTopLevel; ++step) {
    decorations.stars = level + (step % 2 == 1 ? -(step + 1) / 2 : step / 2);
    if (decorations.stars >= 1 && decorations.stars <= spec::kTopLevel &&
        size_for(recipe, decorations, kLeastShare)) {
      hint += fmt::format(", or --level {}", decorations.stars);
      break;
    }
  }
  return Refusal(
      fmt::format("level {} does not fit on {} this way: it needs cells of {} mm or more", level,
                  placer_.where(), level_at(level).least_cell),
      "try " + hint);
}

bool Chooser::shape_fits(maze::Shape shape, const Decorations& decorations,
                         double least_share) const {
  maze::Recipe recipe = request_.maze.recipe;
  recipe.shape = shape;
  try {
    check_combination(recipe);
    recipe.size = size_for(recipe, decorations, least_share).value_or(maze::Size{});
    check_fit(recipe, decorations);
    return true;
  } catch (const Refusal&) {
    return false;
  }
}

maze::Shape Chooser::pick_shape(const SheetNeeds& needs) {
  using enum maze::Shape;
  for (const double least_share : {kGoodShare, kLeastShare}) {
    std::vector shapes{square, hex, triangle, circle};
    std::erase_if(shapes, [&](maze::Shape shape) {
      return !suits_level(shape, needs.decorations.stars) ||
             !shape_fits(shape, needs.decorations, least_share);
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
  maze::Recipe recipe = request_.maze.recipe;
  if (request_.maze.any_shape) {
    recipe.shape = pick_shape(needs);
  }
  const std::optional<maze::Size> size = size_for(recipe, needs.decorations, kLeastShare);
  if (!size) {
    throw level_does_not_fit(recipe, needs.decorations);
  }
  recipe.size = *size;
  check_fit(recipe, needs.decorations);
  if (silhouette_) {
    recipe.stencil = stencil_of(recipe);
  }
  if (needs.decorations.stars > 0 && traits_of(recipe.kind).free_form &&
      recipe.algorithm == maze::Algorithm::backtracker) {
    recipe.texture = request_.maze.texture.value_or(level_at(needs.decorations.stars).texture);
  }
  return recipe;
}

/// The job's own seed comes first, so that --size and --seed name one maze everywhere.
std::uint64_t Chooser::next_seed() {
  return std::exchange(unused_seed_, std::nullopt).value_or(random_.below(maze::kShortSeeds));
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

std::uint64_t Chooser::pick_seed(maze::Recipe recipe, const SheetNeeds& needs) {
  constexpr int kMostRepeats = 1000;
  const int level = traits_of(recipe.kind).free_form ? needs.decorations.stars : 0;
  const spec::Amount amount = request_.amount();
  const bool lone = amount.children * amount.mazes_each == 1 && needs.seen == nullptr;
  if (lone && level == 0) {
    return next_seed();
  }
  std::optional<maze::Puzzle> best;
  int least_miss = INT32_MAX;
  // When it was had, and its seed.
  std::pair<std::int64_t, std::uint64_t> oldest(INT64_MAX, 0);
  for (int left = level > 0 ? kCandidates : 1, repeats = 0; left > 0 && repeats < kMostRepeats;) {
    recipe.seed = next_seed();
    maze::Puzzle puzzle = build(recipe);
    if (const auto had = lone ? std::nullopt : last_had(fingerprint(puzzle), needs)) {
      oldest = std::min(oldest, {*had, recipe.seed});
      ++repeats;
      continue;
    }
    --left;
    const int miss = level > 0 ? level_at(level).miss(grade(puzzle.maze)) : 0;
    if (miss < least_miss) {
      least_miss = miss;
      best = std::move(puzzle);
    }
  }
  if (!best && needs.may_repeat) {
    recipe.seed = oldest.second;
    best = build(recipe);
  }
  if (!best) {
    throw Refusal(fmt::format("every {} has been used", describe(recipe)),
                  "try a larger --size, or a smaller --count");
  }
  made_[fingerprint(*best)] = ++made_count_;
  return best->recipe.seed;
}

maze::Recipe Chooser::next(const SheetNeeds& needs) {
  maze::Recipe recipe = sized_recipe(needs);
  recipe.seed = pick_seed(recipe, needs);
  return recipe;
}

} // namespace mazespool::renderers
