#include "renderers/choice/chooser.hpp"

#include "maze/code.hpp"
#include "maze/solve.hpp"
#include "renderers/choice/levels.hpp"
#include "renderers/choice/silhouette.hpp"

#include <fmt/core.h>

#include <random>

namespace mazespool::renderers {
namespace {

/// A circle or a mask cannot grow longer on a roll, so it may fall well short of a level's cells.
constexpr double kLeastShare = 0.25;
/// But --shape any has other shapes to turn to.
constexpr double kGoodShare = 0.75;

std::uint64_t fresh_seed() {
  return std::random_device{}() % maze::kShortSeeds;
}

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

Chooser::Chooser(const spec::JobRequest& request, const spec::Model& model,
                 const std::string& printer, bool limited)
    : request_(request), model_(model),
      where_(printer.empty() ? std::string(model.name)
                             : fmt::format("{} ({})", printer, model.name)),
      limited_(limited), seed_(request.maze.seed ? *request.maze.seed : fresh_seed()),
      random_(~seed_), unused_seed_(seed_) {
  if (!request.maze.mask_text.empty()) {
    silhouette_ = silhouette_of_text(request.maze.mask_text);
    const bool wide = silhouette_->width() > silhouette_->height();
    const bool very_wide = silhouette_->width() > 4 * silhouette_->height();
    const std::optional<maze::Size> size = request.maze.size;
    const bool tall_paper = limited && (!model.length || (very_wide && request.per_page != 2));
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

MazeArea Chooser::area_for(spec::Style style, const Decorations& decorations) const {
  const Paper paper = paper_for(request_, model_, style);
  return {paper, paper.size.y - decorations_height(paper, decorations),
          request_.cell ? std::optional(request_.cell->value) : std::nullopt, decorations.solution,
          where_};
}

std::pair<Paper, double> Chooser::fit(const maze::Recipe& recipe,
                                      const Decorations& decorations) const {
  std::optional<MazeArea> area;
  for (const spec::Style style : styles_for(request_, model_, recipe)) {
    area = area_for(style, decorations);
    if (const std::optional<double> cell = fit_cell(*area, recipe)) {
      check_length(area->paper, recipe, *cell);
      return {area->paper, *cell};
    }
  }
  std::optional<MazeArea> other;
  if (area->paper.is_receipt()) {
    const bool fine_is_finer = area->paper.style == spec::Style::blocks &&
                               model_.receipt.custom_characters == spec::Support::yes;
    other = area_for(fine_is_finer ? spec::Style::fine : spec::Style::raster, decorations);
  }
  throw does_not_fit(*area, recipe, other);
}

Choice Chooser::place(maze::Puzzle puzzle, const Decorations& decorations) const {
  const auto [paper, cell] =
      limited_ ? fit(puzzle.recipe, decorations) : std::pair<Paper, double>();
  return {std::move(puzzle), paper, cell};
}

std::optional<maze::Size> Chooser::size_for(const maze::Recipe& recipe,
                                            const Decorations& decorations,
                                            double least_share) const {
  if (request_.maze.size) {
    const maze::Size size = *request_.maze.size;
    const int across = std::min(size.width, size.height);
    return recipe.shape == maze::Shape::circle ? maze::Size{across, across} : size;
  }
  for (const spec::Style style : styles_for(request_, model_, recipe)) {
    MazeArea area = area_for(style, decorations);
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
  if (request_.per_page > 1) {
    hint = "fewer --per-page";
  } else if (request_.cell) {
    hint = "no --cell";
  } else if (request_.style && paper_for(request_, model_, *request_.style).is_typed()) {
    hint =
        model_.receipt.custom_characters == spec::Support::yes ? "--style fine" : "--style raster";
  } else if (recipe.kind == maze::Kind::maze && (recipe.shape != maze::Shape::square || outline_)) {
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
                  where_, level_at(level).least_cell),
      "try " + hint);
}

maze::Shape Chooser::pick_shape(const SheetNeeds& needs) {
  std::vector<maze::Shape> shapes;
  maze::Recipe recipe = request_.maze.recipe;
  for (const maze::Shape shape :
       {maze::Shape::square, maze::Shape::hex, maze::Shape::triangle, maze::Shape::circle}) {
    recipe.shape = shape;
    try {
      check_combination(recipe);
      recipe.size = size_for(recipe, needs.decorations, kGoodShare).value_or(maze::Size{});
      check_size(recipe);
      if (limited_) {
        std::ignore = fit(recipe, needs.decorations);
      }
    } catch (const Refusal&) {
      continue;
    }
    if (suits_level(shape, needs.decorations.stars) && shape != needs.last_shape) {
      shapes.push_back(shape);
    }
  }
  return shapes.empty() ? maze::Shape::square : shapes[random_.below(shapes.size())];
}

maze::Recipe Chooser::sized_recipe(const SheetNeeds& needs) {
  maze::Recipe recipe = request_.maze.recipe;
  recipe.shape = request_.maze.any_shape ? pick_shape(needs) : recipe.shape;
  const std::optional<maze::Size> size = size_for(recipe, needs.decorations, kLeastShare);
  if (!size) {
    throw level_does_not_fit(recipe, needs.decorations);
  }
  recipe.size = *size;
  check_size(recipe);
  if (limited_) {
    // Refuses before the work of carving a huge maze.
    std::ignore = fit(recipe, needs.decorations);
  }
  if (silhouette_) {
    recipe.stencil = stencil_for(*silhouette_, recipe);
  }
  if (needs.decorations.stars > 0 && recipe.kind == maze::Kind::maze &&
      recipe.algorithm == maze::Algorithm::backtracker) {
    recipe.texture = request_.maze.texture.value_or(level_at(needs.decorations.stars).texture);
  }
  return recipe;
}

maze::Puzzle Chooser::draw(maze::Recipe recipe, const SheetNeeds& needs) {
  constexpr int kMostRepeats = 1000;
  const bool aimed = needs.decorations.stars > 0 && recipe.kind == maze::Kind::maze;
  const bool lone = request_.maze_count() == 1 && needs.seen == nullptr;
  std::optional<maze::Puzzle> best;
  int least_miss = INT32_MAX;
  for (int left = aimed ? kCandidates : 1, repeats = 0; left > 0 && repeats < kMostRepeats;) {
    recipe.seed =
        std::exchange(unused_seed_, std::nullopt).value_or(random_.below(maze::kShortSeeds));
    maze::Puzzle puzzle = build(recipe);
    const std::uint64_t print = lone ? 0 : fingerprint(puzzle);
    if (made_.contains(print) || (needs.seen != nullptr && needs.seen->contains(print))) {
      ++repeats;
      continue;
    }
    --left;
    const int miss = aimed ? level_at(needs.decorations.stars).miss(grade(puzzle.maze)) : 0;
    if (miss < least_miss) {
      least_miss = miss;
      best = std::move(puzzle);
    }
  }
  if (!best) {
    throw Refusal(fmt::format("every {} has been used", describe(recipe)),
                  "try a larger --size, or a smaller --count");
  }
  if (!lone) {
    made_.insert(fingerprint(*best));
  }
  return std::move(*best);
}

Choice Chooser::next(const SheetNeeds& needs) {
  return place(draw(sized_recipe(needs), needs), needs.decorations);
}

} // namespace mazespool::renderers
