#include "renderers/choice/fit.hpp"

#include "renderers/layout/maze_block.hpp"
#include "renderers/spec/limits.hpp"
#include "renderers/spec/plan.hpp"

#include <fmt/format.h>

#include <ranges>

namespace mazespool::renderers {
namespace {

constexpr double kLargestCell = 37;
constexpr double kSlack = 1e-6;

double grain(const MazeArea& area, const maze::Recipe& recipe) {
  const Paper& paper = area.paper;
  if (!repeats_pieces(paper, recipe)) {
    return paper.metrics.cell_step;
  }
  // An outline cannot choose its columns to suit whole characters, and would often be left small.
  return paper.millimetres(recipe.masked() ? kGlyphWidth / 2 : kGlyphWidth);
}

double least_cell(const MazeArea& area, const maze::Recipe& recipe) {
  if (repeats_pieces(area.paper, recipe)) {
    return area.paper.millimetres(kGlyphWidth * 2);
  }
  return area.is_answer ? area.paper.metrics.least_answer_cell : 2;
}

/// The largest size within the recipe's own that fits; a side is 0 if none does.
maze::Size largest_size(const MazeArea& area, maze::Recipe recipe) {
  const maze::Size wanted = recipe.size;
  const auto most = [&](int limit, auto size_with) {
    const auto sides = std::views::iota(1, limit + 1);
    return static_cast<int>(
        std::ranges::partition_point(sides,
                                     [&](int side) {
                                       recipe.size = size_with(side);
                                       return fit_cell(area, recipe).has_value();
                                     }) -
        sides.begin());
  };
  const int width = most(wanted.width, [](int side) { return maze::Size{side, 1}; });
  if (recipe.shape == maze::Shape::circle) {
    return {width, width};
  }
  return {width,
          most(wanted.height, [&](int side) { return maze::Size{std::max(width, 1), side}; })};
}

} // namespace

double handy_length(const MazeArea& area) {
  return area.length == kEndless ? kHandyLength : std::max(area.length, kHandyLength);
}

std::optional<double> settled_cell(const MazeArea& area) {
  const Paper& paper = area.paper;
  if (!paper.is_typed()) {
    const double dot = paper.is_receipt() ? paper.millimetres(Dots(1)) : 0;
    return area.asked_cell && dot > 0 ? std::round(*area.asked_cell / dot) * dot : area.asked_cell;
  }
  const double cell = paper.millimetres(kGlyphWidth * (paper.style == spec::Style::blocks ? 4 : 2));
  if (area.asked_cell && std::abs(*area.asked_cell - cell) > 0.06) {
    throw Refusal(fmt::format("style {} has cells of {:.1f} mm, fixed by the printer's font",
                              spec::kStyles[paper.style], cell),
                  "use --style fine or raster for another --cell");
  }
  return cell;
}

double nearest_cell(const MazeArea& area, const maze::Recipe& recipe, double cell) {
  const double step = grain(area, recipe);
  return settled_cell(area).value_or(
      std::max(std::round(cell / step) * step, least_cell(area, recipe)));
}

std::optional<double> fit_cell(const MazeArea& area, const maze::Recipe& recipe) {
  const Point extent = block_extent(area.paper, recipe);
  const auto most_with_walls_of = [&](double cell) {
    const double weight = area.paper.wall_weight(cell, recipe);
    return std::min((area.paper.size.x - weight) / extent.x, (area.length - weight) / extent.y) +
           kSlack;
  };
  if (const std::optional<double> cell = settled_cell(area)) {
    return *cell <= most_with_walls_of(*cell) ? cell : std::nullopt;
  }
  const double largest = std::clamp(handy_length(area) / extent.y, kUsualCell,
                                    kLargestCell * std::max(area.paper.scale, 1.0));
  const double most = std::min(most_with_walls_of(most_with_walls_of(0)), largest);
  const double cell = std::floor(most / grain(area, recipe)) * grain(area, recipe);
  return cell >= least_cell(area, recipe) - kSlack ? std::optional(cell) : std::nullopt;
}

void check_length(const Paper& paper, const maze::Recipe& recipe, double cell) {
  if (spec::cells_of(recipe) > spec::kMostCellsOnASheet) {
    throw Refusal(fmt::format("the {} is past the limit of {} cells on a sheet", describe(recipe),
                              spec::kMostCellsOnASheet),
                  "try fewer rows, or 'mazespool export' for a file");
  }
  // On wide, fine paper the preview's pixels run out first.
  constexpr double kMostDecorations = 300;
  const double pixel = paper.metrics.pixel;
  const double longest =
      std::min(spec::kLongestSheetMetres * 1000,
               spec::kMostPixels * pixel * pixel / paper.model.width.value - kMostDecorations);
  const double length = block_extent(paper, recipe).y * cell;
  if (length > longest) {
    throw Refusal(fmt::format("a maze of {:.1f} m is past the limit of {:.1f} m", length / 1000,
                              longest / 1000),
                  "try fewer rows or a smaller --cell");
  }
}

Refusal does_not_fit(const MazeArea& area, const maze::Recipe& recipe,
                     const std::optional<MazeArea>& other) {
  const maze::Size most = largest_size(area, recipe);
  const maze::Size least = smallest_size(recipe);
  const bool too_wide = most.width < recipe.size.width;
  const std::string cause =
      fmt::format("the {} does not fit on {}: style {}{} has room for {} {}", describe(recipe),
                  area.where, spec::kStyles[area.paper.style],
                  area.asked_cell ? fmt::format(" with {} mm cells", *area.asked_cell) : "",
                  too_wide ? most.width : most.height, too_wide ? "columns" : "rows");
  std::vector<std::string> ways;
  if (most.width >= least.width && most.height >= least.height && !recipe.imported) {
    ways.push_back(fmt::format("--size {}x{}", most.width, most.height));
  }
  if (area.asked_cell) {
    ways.emplace_back("a smaller --cell");
  } else if (const int wider = other ? largest_size(*other, recipe).width : 0; wider > most.width) {
    ways.push_back(fmt::format("--style {} for {}{}", spec::kStyles[other->paper.style],
                               wider < recipe.size.width ? "up to " : "all ", wider));
  }
  if (ways.empty()) {
    ways.emplace_back(area.paper.per_page > 1 ? "fewer --per-page" : "larger paper");
  }
  return Refusal(cause, fmt::format("try {}", fmt::join(ways, ", or ")));
}

} // namespace mazespool::renderers
