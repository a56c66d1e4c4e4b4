#include "renderers/pen/plot.hpp"

#include "renderers/drawing/hatch.hpp"

namespace mazespool::renderers::pen {
namespace {

/// On a plotter that has them all.
int best_pen_for(Ink ink) {
  constexpr int kBlack = 0;
  constexpr int kBlue = 1;
  constexpr int kRed = 3;
  switch (ink) {
  case Ink::wall:
    return kBlack;
  case Ink::art:
  case Ink::star:
  case Ink::shade:
    return kBlue;
  case Ink::route:
  case Ink::highlight:
    return kRed;
  }
  no_such_case();
}

Lines strokes_of(const Layer& layer) {
  if (layer.is_tint()) {
    return hatch(layer.lines, layer.fill == Fill::dark ? 3 : 6);
  }
  return layer.lines;
}

/// A Casio rounds an arc's centre, radius and angles, which may move it by two steps.
double wall_weight(const Paper& /*paper*/, double /*cell*/, const maze::Recipe& recipe) {
  return recipe.shape == maze::Shape::circle ? 4 * kPlotterStep.value : 0;
}

} // namespace

Plot plot_of(const Paper& paper, const Layout& layout) {
  const spec::PlotterFacts& plotter = paper.model.plotter();
  const double margin =
      std::min(plotter.margin.value, (paper.model.width.value - paper.size.x) / 2);
  Plot plot{
      .width = paper.size.x, .lines = std::vector<Lines>(plotter.pens), .corner = {margin, margin}};
  double top = 0;
  for (const Block& block : layout) {
    if (const auto* caption = std::get_if<Caption>(&block)) {
      plot.captions.push_back({*caption, top});
    } else {
      const auto& picture = std::get<Picture>(block);
      for (const Layer& layer : picture.drawing) {
        const int pen = std::min(best_pen_for(layer.ink), plotter.pens - 1);
        plot.lines[pen].add(strokes_of(layer), 1, {picture.left, top});
      }
    }
    top += height_of(block);
  }
  return plot;
}

std::vector<Lines> lines_by_pen(Plot plot) {
  for (const PlacedCaption& caption : plot.captions) {
    plot.lines.front().add(drawn(caption, plot.width));
  }
  for (Lines& lines : plot.lines) {
    lines.place(1, plot.corner);
  }
  return std::move(plot.lines);
}

std::vector<spec::Style> styles(const spec::Model& /*model*/) {
  return {spec::Style::lines, spec::Style::outline};
}

Metrics metrics(const spec::Model& /*model*/) {
  return {.pixel = kPlotterStep.value,
          // Half a cell is then a whole number of a Casio's steps.
          .cell_step = 2 * kPlotterStep.value,
          .margin_step = kPlotterStep.value,
          .least_answer_cell = 1.1,
          .least_previous_cell = 1.2,
          .least_note_height = 4,
          .one_line_footer_width = 120,
          .wall_weight = wall_weight};
}

} // namespace mazespool::renderers::pen
