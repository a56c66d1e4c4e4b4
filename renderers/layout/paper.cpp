#include "renderers/layout/paper.hpp"

#include "base/refusal.hpp"
#include "maze/kinds.hpp"
#include "renderers/backend.hpp"

#include <fmt/format.h>

namespace mazespool::renderers {
namespace {

constexpr double kGutter = 8;

maze::Tile places_on_page(int per_page) {
  return per_page <= 2 ? maze::Tile{1, per_page} : maze::Tile{2, per_page / 2};
}

bool needs_tiles(spec::Style style, const spec::Model& model) {
  return is_typed(style, model) || style == spec::Style::outline;
}

std::string either_of(const std::vector<spec::Style>& styles) {
  std::vector<std::string_view> names(styles.size());
  std::ranges::transform(styles, names.begin(),
                         [](spec::Style style) { return spec::kStyles[style]; });
  return fmt::format("use --style {}", fmt::join(names, " or "));
}

} // namespace

std::vector<spec::Style> styles_for(const spec::SheetFormat& format, const spec::Model& model,
                                    const maze::Recipe& recipe) {
  std::vector<spec::Style> styles = backend_of(model).styles(model);
  const auto refuse_unless_listed = [&](const std::string& cause) {
    if (format.style && std::ranges::count(styles, *format.style) == 0) {
      throw Refusal(fmt::format("style {} {}", spec::kStyles[*format.style], cause),
                    either_of(styles));
    }
  };
  refuse_unless_listed(fmt::format("is not one that this {} can print", model.name));
  if (!recipe.has_tiles() || traits_of(recipe.kind).has_quiz || recipe.quest != maze::Quest::none) {
    std::erase_if(styles, [&](spec::Style style) { return needs_tiles(style, model); });
  }
  refuse_unless_listed(recipe.quest == maze::Quest::none ? "cannot show this kind or shape of maze"
                                                         : "cannot show a quest");
  if (format.style) {
    return {*format.style};
  }
  styles.resize(styles.front() == spec::Style::fine ? 2 : 1);
  return styles;
}

Paper paper_for(const spec::SheetFormat& format, const spec::Model& model, spec::Style style) {
  if (format.per_page != 1 && !model.takes_one_document()) {
    throw Refusal(fmt::format("--per-page is for office printers, not {}", model.name),
                  "use --count for more sheets");
  }
  const bool whole_area = model.draws_with_pen() && format.measured;
  const std::optional<Millimetres> length = whole_area ? model.length : model.fitted_length;
  const Point area{(whole_area ? model.width : model.fitted_width).value,
                   length ? length->value : kEndless};
  const maze::Tile places = places_on_page(format.per_page);
  Paper paper{model,
              backend_of(model).metrics(model),
              style,
              format.per_page,
              {(area.x + kGutter) / places.x - kGutter, (area.y + kGutter) / places.y - kGutter}};
  paper.scale = std::clamp(std::min(paper.size.x / 130, paper.size.y / 250), 0.4, 1.0);
  if (paper.is_receipt()) {
    paper.scale = 0.62;
    if (style != spec::Style::raster) {
      paper.size.x =
          paper.millimetres(kGlyphWidth * (model.receipt().line.value / kGlyphWidth.value));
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
