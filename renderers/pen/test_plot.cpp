#include "renderers/pen/plot.hpp"

#include <fmt/format.h>

namespace mazespool::renderers::pen {
namespace {

std::string pen_names(int pens) {
  const auto used = std::span(kColours).first(std::min<std::size_t>(pens, kColours.size()));
  return fmt::format("Pens: {}{}", fmt::join(used, ", "), pens > 4 ? ", ..." : "");
}

} // namespace

Plot test_plot(const spec::Model& model) {
  constexpr double kCorner = 8;
  constexpr double kNote = 5;
  const int pens = model.plotter().pens;
  const double width = model.width.value;
  const double length = model.length.value_or(Millimetres(110)).value;
  const double side = std::min({50.0, width - 2, length - 44});
  Plot plot{.width = width, .lines = std::vector<Lines>(pens)};
  const auto write = [&](std::string text, double top) {
    plot.captions.push_back({{std::move(text), false, kNote}, top});
  };
  Lines& black = plot.lines.front();
  for (const Point corner : {Point{0, 0}, {width, 0}, {0, length}, {width, length}}) {
    const Point inward{corner.x > 0 ? -kCorner : kCorner, corner.y > 0 ? -kCorner : kCorner};
    black.add_path(std::array{corner + Point{inward.x, 0}, corner, corner + Point{0, inward.y}});
  }
  plot.captions.push_back({{fmt::format("Test page: {}", model.name), true, 8}, 3});
  write(pen_names(pens), 12);
  for (int pen = 0; pen < pens; ++pen) {
    plot.lines[pen].add_frame({width / 2 - 5 * pens + 1 + 10 * pen, 18}, {8, 8});
  }
  write(fmt::format("This square is {} mm each way", side), 29);
  black.add_frame({(width - side) / 2, 35}, {side, side});
  const bool knows_papers = model.has_bed() && !model.plotter().pen_commands;
  write(knows_papers ? "A corner missing? Set --paper"
                     : "A corner missing? Set --width or --length",
        37 + side);
  return plot;
}

} // namespace mazespool::renderers::pen
