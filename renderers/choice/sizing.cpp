#include "renderers/choice/sizing.hpp"

#include "maze/kinds.hpp"
#include "renderers/choice/levels.hpp"
#include "renderers/layout/maze_block.hpp"

namespace mazespool::renderers {
namespace {

constexpr double kUsualAspect = 1.5;
constexpr double kLongestForLevel = kHandyLength * 1.05;

double handy_length(const MazeArea& area) {
  return std::min(area.length, kHandyLength);
}

bool has_equal_sides(const maze::Recipe& recipe) {
  return recipe.shape == maze::Shape::circle || traits_of(recipe.kind).equal_sides;
}

/// Height over width, where the maze itself settles it.
std::optional<double> own_aspect(const maze::Recipe& recipe,
                                 const std::optional<Outline>& outline) {
  if (has_equal_sides(recipe)) {
    return 1;
  }
  return outline ? std::optional(outline->aspect) : std::nullopt;
}

/// How many rows make the recipe's columns that tall.
int rows_for_aspect(const MazeArea& area, maze::Recipe recipe, double aspect) {
  if (has_equal_sides(recipe)) {
    return recipe.size.width;
  }
  recipe.size.height = 1;
  const double rows = extent_of(recipe).x * aspect / area.paper.cell_aspect();
  return std::clamp(static_cast<int>(std::lround(rows)), smallest_size(recipe).height,
                    maze::kLongestSide);
}

/// The most columns that fit with this cell, and as many rows as the aspect or the paper allows.
maze::Size size_with_cell(MazeArea area, maze::Recipe recipe, double cell,
                          const std::optional<double>& aspect) {
  area.asked_cell = cell;
  area.length = handy_length(area);
  const maze::Size least = smallest_size(recipe);
  const auto with_columns = [&](int columns) {
    recipe.size = {columns, least.height};
    recipe.size.height = aspect ? rows_for_aspect(area, recipe, *aspect) : least.height;
    return fit_cell(area, recipe).has_value();
  };
  int columns = least.width;
  while (with_columns(columns + 1)) {
    ++columns;
  }
  with_columns(columns);
  if (!aspect) {
    recipe.size.height = rows_for_aspect(area, recipe, kUsualAspect);
    while (recipe.size.height > least.height && !fit_cell(area, recipe)) {
      --recipe.size.height;
    }
  }
  return recipe.size;
}

double cell_count(const maze::Recipe& recipe, const std::optional<Outline>& outline) {
  const double share = outline ? outline->share : 1;
  if (recipe.shape != maze::Shape::circle) {
    return share * recipe.size.width * recipe.size.height;
  }
  // A mask lies on the largest square within the circle.
  const double masked =
      outline ? std::min(outline->aspect, 1 / outline->aspect) * 2 / std::numbers::pi : 1;
  return share * masked * (maze::CircleGrid(recipe.size).slots() - 1);
}

/// How badly a maze that covers this much suits the paper.
double misfit(const MazeArea& area, Point covered) {
  const bool roll = area.length == kEndless;
  const double best_aspect = roll ? kUsualAspect : area.length / area.paper.size.x;
  const double unused =
      1 - covered.x / area.paper.size.x + (roll ? 0 : 1 - covered.y / area.length);
  return 3 * unused + std::abs(std::log(covered.y / covered.x / best_aspect));
}

/// An outline of too few cells cannot be recognized.
double coarseness(maze::Size size) {
  return 3.0 * std::max(0, 8 - std::min(size.width, size.height));
}

} // namespace

maze::Size usual_size(const MazeArea& area, maze::Recipe recipe,
                      const std::optional<Outline>& outline) {
  if (const maze::KindTraits& kind = traits_of(recipe.kind); kind.usual) {
    recipe.size = *kind.usual;
    if (kind.one_size || fit_cell(area, recipe)) {
      return recipe.size;
    }
  }
  // Rings and outlines need finer cells than a narrow roll would get, or they lose their shape.
  constexpr int kEnoughAcross = 16;
  constexpr double kFinestCell = 3;
  const std::optional<double> aspect = own_aspect(recipe, outline);
  for (double cell = kUsualCell;; cell -= 0.5) {
    const maze::Size size = size_with_cell(area, recipe, nearest_cell(area, recipe, cell), aspect);
    if (!aspect || std::min(size.width, size.height) >= kEnoughAcross || cell <= kFinestCell) {
      return size;
    }
  }
}

std::optional<maze::Size> size_for_level(const MazeArea& area, maze::Recipe recipe,
                                         const std::optional<Outline>& outline, int level,
                                         double least_share) {
  const double wanted = traits_of(recipe.kind).cells_at_level(level, level_at(level).cells);
  const double least_cell = area.asked_cell ? 0 : level_at(level).least_cell - 1e-6;
  const std::optional<double> aspect = own_aspect(recipe, outline);
  std::optional<maze::Size> best;
  double least_flaw = kEndless;
  const auto consider = [&](maze::Size size) {
    recipe.size = size;
    const double cell = fit_cell(area, recipe).value_or(-1);
    const Point covered = block_extent(area.paper, recipe) * cell;
    if (cell < least_cell || covered.y > kLongestForLevel) {
      return false;
    }
    const double share = cell_count(recipe, outline) / wanted;
    const double flaw =
        6 * std::abs(std::log(share)) + misfit(area, covered) + (outline ? coarseness(size) : 0);
    if (share >= least_share && flaw < least_flaw) {
      least_flaw = flaw;
      best = size;
    }
    return true;
  };
  const maze::Size least = smallest_size(recipe);
  if (traits_of(recipe.kind).one_size) {
    consider(least);
    return best;
  }
  // A circle of one ring is no puzzle.
  for (int columns = recipe.shape == maze::Shape::circle ? 6 : 3; columns <= area.paper.size.x;
       ++columns) {
    recipe.size.width = columns;
    if (aspect) {
      consider({columns, rows_for_aspect(area, recipe, *aspect)});
      continue;
    }
    // Where the paper is short a few rows may go: the choice among candidates makes up for them.
    int rows = std::max(least.height, static_cast<int>(std::lround(wanted / columns)));
    while (!consider({columns, rows}) && rows > least.height &&
           (rows - 1) * columns >= 0.8 * wanted && area.length != kEndless) {
      --rows;
    }
  }
  return best;
}

} // namespace mazespool::renderers
