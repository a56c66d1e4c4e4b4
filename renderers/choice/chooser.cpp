#include "renderers/choice/chooser.hpp"

#include "maze/code.hpp"
#include "maze/solve.hpp"
#include "renderers/choice/levels.hpp"
#include "renderers/choice/silhouette.hpp"

#include <fmt/core.h>

#include <random>

namespace mazespool {
namespace {

/// A circle or a mask cannot grow longer on a roll, so it may fall well short of a level's cells.
constexpr double kLeastShare = 0.25;
/// But --shape any has other shapes to turn to.
constexpr double kGoodShare = 0.75;

std::uint64_t fresh_seed() {
  return std::random_device{}() % kShortSeeds;
}

Outline outline_of(const TileMap& silhouette) {
  double inside = 0;
  for (int y = 0; y < silhouette.height(); ++y) {
    inside += static_cast<double>(std::ranges::count(silhouette.row(y), 1));
  }
  return {1.0 * silhouette.height() / silhouette.width(),
          inside / silhouette.width() / silhouette.height()};
}

bool suits_level(Shape shape, int level) {
  const int least_level = shape == Shape::triangle ? 5 : 3;
  return level == 0 || level >= least_level || shape == Shape::square || shape == Shape::hex;
}

} // namespace

Chooser::Chooser(const JobRequest& request, const Model& model, const std::string& printer,
                 bool limited)
    : request_(request), model_(model),
      where_(printer.empty() ? std::string(model.name)
                             : fmt::format("{} ({})", printer, model.name)),
      limited_(limited), seed_(request.maze.seed ? *request.maze.seed : fresh_seed()),
      random_(~seed_), unused_seed_(seed_) {
  if (!request.maze.mask_text.empty()) {
    silhouette_ = silhouette_of_text(request.maze.mask_text);
    const bool wide = silhouette_->width() > silhouette_->height();
    const bool very_wide = silhouette_->width() > 4 * silhouette_->height();
    const std::optional<Size> size = request.maze.size;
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

Room Chooser::room_for(Style style, const Trimmings& trimmings) const {
  const Paper paper = paper_for(request_, model_, style);
  return {paper, paper.size.y - trimmings_height(paper, trimmings),
          request_.cell ? std::optional(request_.cell->value) : std::nullopt, trimmings.solution,
          where_};
}

std::pair<Paper, double> Chooser::fit(const Recipe& recipe, const Trimmings& trimmings) const {
  std::optional<Room> room;
  for (const Style style : styles_for(request_, model_, recipe)) {
    room = room_for(style, trimmings);
    if (const std::optional<double> cell = fit_cell(*room, recipe)) {
      check_length(room->paper, recipe, *cell);
      return {room->paper, *cell};
    }
  }
  std::optional<Room> other;
  if (room->paper.is_receipt()) {
    const bool fine_is_finer =
        room->paper.style == Style::blocks && model_.receipt.custom_characters == Support::yes;
    other = room_for(fine_is_finer ? Style::fine : Style::raster, trimmings);
  }
  throw does_not_fit(*room, recipe, other);
}

Choice Chooser::place(Puzzle puzzle, const Trimmings& trimmings) const {
  const auto [paper, cell] = limited_ ? fit(puzzle.recipe, trimmings) : std::pair<Paper, double>();
  return {std::move(puzzle), paper, cell};
}

std::optional<Size> Chooser::size_for(const Recipe& recipe, const Trimmings& trimmings,
                                      double least_share) const {
  if (request_.maze.size) {
    const Size size = *request_.maze.size;
    const int across = std::min(size.width, size.height);
    return recipe.shape == Shape::circle ? Size{across, across} : size;
  }
  for (const Style style : styles_for(request_, model_, recipe)) {
    Room room = room_for(style, trimmings);
    room.is_answer = false;
    if (trimmings.stars == 0) {
      return usual_size(room, recipe, outline_);
    }
    if (const auto size = size_for_level(room, recipe, outline_, trimmings.stars, least_share)) {
      return size;
    }
  }
  return std::nullopt;
}

Refusal Chooser::level_does_not_fit(const Recipe& recipe, Trimmings trimmings) const {
  const int level = trimmings.stars;
  std::string hint = "larger paper, such as a4";
  if (request_.per_page > 1) {
    hint = "fewer --per-page";
  } else if (request_.cell) {
    hint = "no --cell";
  } else if (request_.style && paper_for(request_, model_, *request_.style).is_typed()) {
    hint = model_.receipt.custom_characters == Support::yes ? "--style fine" : "--style raster";
  } else if (recipe.kind == Kind::maze && (recipe.shape != Shape::square || outline_)) {
    hint = "a plain square maze";
  }
  for (int step = 1; step < 2 * kTopLevel; ++step) {
    trimmings.stars = level + (step % 2 == 1 ? -(step + 1) / 2 : step / 2);
    if (trimmings.stars >= 1 && trimmings.stars <= kTopLevel &&
        size_for(recipe, trimmings, kLeastShare)) {
      hint += fmt::format(", or --level {}", trimmings.stars);
      break;
    }
  }
  return Refusal(
      fmt::format("level {} does not fit on {} this way: it needs cells of {} mm or more", level,
                  where_, level_at(level).least_cell),
      "try " + hint);
}

Shape Chooser::pick_shape(const Wish& wish) {
  std::vector<Shape> shapes;
  Recipe recipe = request_.maze.recipe;
  for (const Shape shape : {Shape::square, Shape::hex, Shape::triangle, Shape::circle}) {
    recipe.shape = shape;
    try {
      check_combination(recipe);
      recipe.size = size_for(recipe, wish.trimmings, kGoodShare).value_or(Size{});
      check_size(recipe);
      if (limited_) {
        std::ignore = fit(recipe, wish.trimmings);
      }
    } catch (const Refusal&) {
      continue;
    }
    if (suits_level(shape, wish.trimmings.stars) && shape != wish.last_shape) {
      shapes.push_back(shape);
    }
  }
  return shapes.empty() ? Shape::square : shapes[random_.below(shapes.size())];
}

Recipe Chooser::sized_recipe(const Wish& wish) {
  Recipe recipe = request_.maze.recipe;
  recipe.shape = request_.maze.any_shape ? pick_shape(wish) : recipe.shape;
  const std::optional<Size> size = size_for(recipe, wish.trimmings, kLeastShare);
  if (!size) {
    throw level_does_not_fit(recipe, wish.trimmings);
  }
  recipe.size = *size;
  check_size(recipe);
  if (limited_) {
    // Refuses before the work of carving a huge maze.
    std::ignore = fit(recipe, wish.trimmings);
  }
  if (silhouette_) {
    recipe.stencil = stencil_for(*silhouette_, recipe);
  }
  if (wish.trimmings.stars > 0 && recipe.kind == Kind::maze &&
      recipe.algorithm == Algorithm::backtracker) {
    recipe.texture = request_.maze.texture.value_or(level_at(wish.trimmings.stars).texture);
  }
  return recipe;
}

Puzzle Chooser::draw(Recipe recipe, const Wish& wish) {
  constexpr int kMostRepeats = 1000;
  const bool aimed = wish.trimmings.stars > 0 && recipe.kind == Kind::maze;
  const bool lone = request_.maze_count() == 1 && wish.seen == nullptr;
  std::optional<Puzzle> best;
  int least_miss = INT32_MAX;
  for (int left = aimed ? kCandidates : 1, repeats = 0; left > 0 && repeats < kMostRepeats;) {
    recipe.seed = std::exchange(unused_seed_, std::nullopt).value_or(random_.below(kShortSeeds));
    Puzzle puzzle = build(recipe);
    const std::uint64_t print = lone ? 0 : fingerprint(puzzle);
    if (made_.contains(print) || (wish.seen != nullptr && wish.seen->contains(print))) {
      ++repeats;
      continue;
    }
    --left;
    const int miss = aimed ? level_at(wish.trimmings.stars).miss(grade(puzzle.maze)) : 0;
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

Choice Chooser::next(const Wish& wish) {
  return place(draw(sized_recipe(wish), wish), wish.trimmings);
}

} // namespace mazespool
