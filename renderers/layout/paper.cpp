#include "renderers/layout/paper.hpp"

#include "base/refusal.hpp"

#include <fmt/format.h>

namespace mazespool::renderers {
namespace {

constexpr double kGutter = 8;

maze::Tile places_on_page(int per_page) {
  return per_page <= 2 ? maze::Tile{1, per_page} : maze::Tile{2, per_page / 2};
}

std::vector<spec::Style> styles_of(const spec::Model& model) {
  using enum spec::Style;
  if (model.language != spec::Language::escpos) {
    return {lines, outline};
  }
  switch (model.receipt.custom_characters) {
  case spec::Support::yes:
    return {fine, raster, blocks, lines, double_lines};
  case spec::Support::uncertain:
    return {raster, fine, blocks, lines, double_lines};
  default:
    return {raster, lines, double_lines};
  }
}

bool needs_tiles(spec::Style style, spec::Language language) {
  return is_typed(style, language) || style == spec::Style::outline;
}

std::string either_of(const std::vector<spec::Style>& styles) {
  std::vector<std::string_view> names(styles.size());
  std::ranges::transform(styles, names.begin(),
                         [](spec::Style style) { return spec::kStyles[style]; });
  return fmt::format("use --style {}", fmt::join(names, " or "));
}

} // namespace

double Paper::wall_weight(double cell, const maze::Recipe& recipe) const {
  switch (model.language) {
  case spec::Language::escpos: {
    const double dots = std::clamp(std::round(cell / millimetres(Dots(1)) / 16) + 1, 2.0, 6.0);
    return is_typed() ? 0 : millimetres(Dots(static_cast<int>(dots)));
  }
  case spec::Language::casio:
    // The plotter rounds an arc's centre, radius and angles, which may move it by two steps.
    return recipe.shape == maze::Shape::circle ? 4 * kPlotterStep.value : 0;
  default:
    // Walls that are drawn as two lines need thinner ones.
    return std::min(0.1 + cell * 0.08, 1.4) *
           (style == spec::Style::outline || recipe.weave != 0 ? 0.6 : 1);
  }
}

std::vector<spec::Style> styles_for(const spec::JobRequest& request, const spec::Model& model,
                                    const maze::Recipe& recipe) {
  std::vector<spec::Style> styles = styles_of(model);
  const auto refuse_unless_listed = [&](const std::string& cause) {
    if (request.style && std::ranges::count(styles, *request.style) == 0) {
      throw Refusal(fmt::format("style {} {}", spec::kStyles[*request.style], cause),
                    either_of(styles));
    }
  };
  refuse_unless_listed(fmt::format("is not one that this {} can print", model.name));
  if (!recipe.has_tiles() || recipe.kind == maze::Kind::walk) {
    std::erase_if(styles, [&](spec::Style style) { return needs_tiles(style, model.language); });
  }
  refuse_unless_listed("cannot show this kind or shape of maze");
  if (request.style) {
    return {*request.style};
  }
  styles.resize(styles.front() == spec::Style::fine ? 2 : 1);
  return styles;
}

Paper paper_for(const spec::JobRequest& request, const spec::Model& model, spec::Style style) {
  if (request.per_page != 1 && model.language != spec::Language::pdf) {
    throw Refusal(fmt::format("--per-page is for office printers, not {}", model.name),
                  "use --count for more sheets");
  }
  // Whoever gives both size and cell has measured, and may use a plotter's whole area.
  const bool whole_area = model.language == spec::Language::casio && request.cell &&
                          (request.maze.size || !request.maze.given.empty());
  const std::optional<Millimetres> length = whole_area ? model.length : model.fitted_length;
  const Point area{(whole_area ? model.width : model.fitted_width).value,
                   length ? length->value : kEndless};
  const maze::Tile places = places_on_page(request.per_page);
  Paper paper{model,
              style,
              request.per_page,
              {(area.x + kGutter) / places.x - kGutter, (area.y + kGutter) / places.y - kGutter}};
  paper.scale = std::clamp(std::min(paper.size.x / 130, paper.size.y / 250), 0.4, 1.0);
  if (paper.is_receipt()) {
    paper.scale = 0.62;
    if (style != spec::Style::raster) {
      paper.size.x =
          paper.millimetres(kGlyphWidth * (model.receipt.line.value / kGlyphWidth.value));
    }
  }
  return paper;
}

Point place_on_page(const Paper& paper, int nth) {
  const spec::Model& model = paper.model;
  const int columns = places_on_page(paper.per_page).x;
  const maze::Tile place{nth % columns, nth / columns};
  const Point margin{(model.width - model.fitted_width).value / 2,
                     (*model.length - *model.fitted_length).value / 2};
  return margin + Point{place.x * (paper.size.x + kGutter), place.y * (paper.size.y + kGutter)};
}

} // namespace mazespool::renderers
