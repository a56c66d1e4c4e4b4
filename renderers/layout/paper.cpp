#include "renderers/layout/paper.hpp"

#include "base/refusal.hpp"
#include "maze/kinds.hpp"
#include "renderers/backend.hpp"
#include "renderers/spec/pagination.hpp"

#include <fmt/format.h>

namespace mazespool::renderers {
namespace {

maze::Tile places_on_page(const spec::SheetFormat& format) {
  const int count = format.per_page;
  const maze::Tile upright = count <= 2 ? maze::Tile{1, count} : maze::Tile{2, count / 2};
  return format.landscape ? maze::Tile{upright.y, upright.x} : upright;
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

Paper paper_for(const spec::SheetFormat& format, const spec::Model& upright, spec::Style style) {
  const spec::Model model = turned_for(format, upright);
  const bool whole_area = model.draws_with_pen() && format.measured;
  const std::optional<Millimetres> length = whole_area ? model.length : model.fitted_length;
  Point area{(whole_area ? model.width : model.fitted_width).value * format.poster.width,
             length ? length->value * format.poster.height : kEndless};
  if (format.book) {
    area = area - Point{kBindingMargin, kPageNumberHeight};
  }
  const maze::Tile places = places_on_page(format);
  Paper paper{model,
              backend_of(model).metrics(model),
              style,
              format.per_page,
              {(area.x + kGutter) / places.x - kGutter, (area.y + kGutter) / places.y - kGutter}};
  paper.scale = std::max(std::clamp(std::min(paper.size.x / 130, paper.size.y / 250), 0.4, 1.0),
                         std::min(paper.size.x / 190, paper.size.y / 280));
  if (paper.is_receipt()) {
    paper.scale = 0.62;
    if (style != spec::Style::raster) {
      paper.size.x =
          paper.millimetres(kGlyphWidth * (model.receipt().line.value / kGlyphWidth.value));
    }
  }
  return paper;
}

Point place_on_page(const spec::SheetFormat& format, const Paper& paper, int nth) {
  const int columns = places_on_page(format).x;
  const maze::Tile place{nth % columns, nth / columns};
  return margins_of(paper.model) +
         Point{place.x * (paper.size.x + kGutter), place.y * (paper.size.y + kGutter)};
}

Point margins_of(const spec::Model& model) {
  return {
      (model.width - model.fitted_width).value / 2,
      (model.length.value_or(Millimetres(0)) - model.fitted_length.value_or(Millimetres(0))).value /
          2};
}

} // namespace mazespool::renderers
