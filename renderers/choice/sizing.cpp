#include "renderers/choice/sizing.hpp"

#include "maze/kinds.hpp"
#include "renderers/choice/levels.hpp"
#include "renderers/layout/maze_block.hpp"
#include "renderers/layout/quest_art.hpp"

namespace mazespool::renderers {
namespace {

constexpr double kUsualAspect = 1.5;

double longest_for(const MazeArea& area, const std::optional<Outline>& outline) {
  return std::max(outline && outline->is_word ? kLongestWordOnRoll : 0, handy_length(area));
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
                          const std::optional<Outline>& outline) {
  const std::optional<double> aspect = own_aspect(recipe, outline);
  area.asked_cell = cell;
  area.length = std::min(area.length, longest_for(area, outline));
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

/// 0 if `has` is enough, and otherwise about the share that is missing.
double shortfall(double has, double wanted) {
  return has < wanted ? std::log(wanted / has) : 0;
}

/// How far the outline is from having the cells that it needs.
double coarseness(const maze::Recipe& recipe, const std::optional<Outline>& outline) {
  if (!outline) {
    return 0;
  }
  double width = extent_of(recipe).x;
  if (recipe.shape == maze::Shape::circle) {
    width /= std::numbers::sqrt2 * std::max(outline->aspect, 1.0);
  } else if (recipe.shape == maze::Shape::triangle) {
    // They lie closer across than squares do.
    width *= 1.1;
  }
  return shortfall(width + 0.25, outline->least_width);
}

/// Weighs all that a level wishes for against each other. A wish that is missed costs in proportion
/// to the logarithm of the miss. An outline that cannot be recognized costs most; next come cells
/// too narrow for any pencil or for what a quest writes in them; then the count of cells and their
/// width, about equally; and last the unused paper.
class SizeSearch {
public:
  SizeSearch(const MazeArea& area, maze::Recipe recipe, const std::optional<Outline>& outline,
             int level)
      : area_(area), recipe_(std::move(recipe)), outline_(outline),
        cells_(traits_of(recipe_.kind).cells_at_level(level, maze::aim_at(level).cells)),
        wished_cell_(wished_cell(level)), longest_(longest_for(area, outline) * 1.05) {
    constexpr double kNarrowestForAPencil = 2.85;
    least_cell_ = std::max(
        {kNarrowestForAPencil, wished_cell_ / 2, least_cell_for_quest(area.paper, recipe_)});
    // With its words, its pictures and the feed to the tear bar, the receipt is then within 22 cm.
    constexpr double kLongestForSmallHands = 112;
    if (area.paper.is_receipt() && level <= 4 && !outline && traits_of(recipe_.kind).free_form) {
      longest_ = kLongestForSmallHands;
    }
  }

  std::optional<SizeChoice> best() && {
    if (traits_of(recipe_.kind).one_size) {
      consider(smallest_size(recipe_));
      return best_;
    }
    const std::optional<double> aspect = own_aspect(recipe_, outline_);
    for (int columns = least_columns(); columns <= area_.paper.size.x; ++columns) {
      recipe_.size.width = columns;
      if (aspect) {
        consider({columns, std::max(rows_for_aspect(area_, recipe_, *aspect), kNarrowest)});
      } else {
        consider_rows(columns);
      }
    }
    return best_;
  }

private:
  [[nodiscard]] int least_columns() const {
    // A circle of fewer rings is no puzzle, and two triangles are as wide as one square.
    const bool needs_more =
        recipe_.shape == maze::Shape::circle || recipe_.shape == maze::Shape::triangle;
    return needs_more ? kNarrowest + 2 : kNarrowest;
  }

  [[nodiscard]] double count_flaw(double cells) const {
    return 6 * std::abs(std::log(cells / cells_));
  }

  /// As many rows as the level asks for, and fewer for as long as that could be better.
  void consider_rows(int columns) {
    int rows = std::max(static_cast<int>(std::lround(cells_ / columns)), kNarrowest);
    for (; rows >= kNarrowest && count_flaw(columns * rows) < least_flaw_; rows -= 1 + rows / 30) {
      consider({columns, rows});
    }
  }

  void consider(maze::Size size) {
    recipe_.size = size;
    const std::optional<double> cell = fit_cell(area_, recipe_);
    if (!cell) {
      return;
    }
    const Point covered = block_extent(area_.paper, recipe_) * *cell;
    const double cells = cell_count(recipe_, outline_);
    const double coarse = coarseness(recipe_, outline_);
    const double flaw = 200 * shortfall(longest_, covered.y) + 120 * coarse +
                        40 * shortfall(*cell, least_cell_) + count_flaw(cells) +
                        5 * shortfall(*cell, wished_cell_) + misfit(area_, covered);
    if (flaw < least_flaw_) {
      least_flaw_ = flaw;
      best_ = {size, cells >= 0.75 * cells_ && *cell >= 0.7 * wished_cell_, coarse < 0.1, *cell,
               cells};
    }
  }

  const MazeArea& area_;
  maze::Recipe recipe_;
  const std::optional<Outline>& outline_;
  double cells_;
  double wished_cell_;
  double least_cell_ = 0;
  double longest_;
  std::optional<SizeChoice> best_;
  double least_flaw_ = kEndless;
};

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
  constexpr double kFinestCell = 3;
  const bool has_shape = own_aspect(recipe, outline) && !(outline && outline->is_word);
  const int enough = has_shape && recipe.quest == maze::Quest::none ? 16 : kNarrowest;
  for (double cell = std::max(kUsualCell, least_cell_for_quest(area.paper, recipe));; cell -= 0.5) {
    recipe.size = size_with_cell(area, recipe, nearest_cell(area, recipe, cell), outline);
    const bool is_fine = std::min(recipe.size.width, recipe.size.height) >= enough &&
                         coarseness(recipe, outline) == 0;
    if (is_fine || cell <= kFinestCell) {
      return recipe.size;
    }
  }
}

std::optional<SizeChoice> size_for_level(const MazeArea& area, const maze::Recipe& recipe,
                                         const std::optional<Outline>& outline, int level) {
  return SizeSearch(area, recipe, outline, level).best();
}

} // namespace mazespool::renderers
