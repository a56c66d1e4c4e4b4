#include "renderers/choice/placer.hpp"

#include <fmt/core.h>

namespace mazespool::renderers {

Placer::Placer(const spec::SheetFormat& format, const spec::Model& model,
               const std::string& printer)
    : format_(format), model_(model),
      where_(printer.empty() ? std::string(model.name)
                             : fmt::format("{} ({})", printer, model.name)) {}

std::vector<spec::Style> Placer::styles(const maze::Recipe& recipe) const {
  return styles_for(format_, model_, recipe);
}

MazeArea Placer::area_for(spec::Style style, const maze::Recipe& recipe,
                          const Decorations& decorations) const {
  const Paper paper = paper_for(format_, model_, style);
  return {paper, paper.size.y - decorations_height(paper, recipe, decorations),
          format_.cell ? std::optional(format_.cell->value) : std::nullopt, decorations.solution,
          where_};
}

Placement Placer::place(const maze::Recipe& recipe, const Decorations& decorations) const {
  std::optional<MazeArea> area;
  for (const spec::Style style : styles(recipe)) {
    area = area_for(style, recipe, decorations);
    if (const std::optional<double> cell = fit_cell(*area, recipe)) {
      check_length(area->paper, recipe, *cell);
      return {area->paper, *cell};
    }
  }
  std::optional<MazeArea> other;
  if (model_.has_dot_grid()) {
    const bool fine_is_finer = area->paper.style == spec::Style::blocks &&
                               model_.receipt().custom_characters == spec::Support::yes;
    other = area_for(fine_is_finer ? spec::Style::fine : spec::Style::raster, recipe, decorations);
  }
  throw does_not_fit(*area, recipe, other);
}

} // namespace mazespool::renderers
