#include "renderers/pen/stroke_svg.hpp"

#include "base/text.hpp"
#include "renderers/pen/plot.hpp"
#include "renderers/planner/planner.hpp"

#include <fmt/core.h>

namespace mazespool::renderers::pen {
namespace {

void append_point(std::string& svg, char before, Point point) {
  svg += before;
  svg += decimal_text(point.x, 2);
  svg += ' ';
  svg += decimal_text(point.y, 2);
}

void append_way(std::string& svg, const Stroke& stroke) {
  const auto* sweep = std::get_if<Sweep>(&stroke);
  if (sweep == nullptr) {
    for (const Point point : std::span(std::get<Path>(stroke)).subspan(1)) {
      append_point(svg, 'L', point);
    }
    return;
  }
  // An SVG arc is known by its ends, which fix its centre poorly near half a turn.
  const int parts = static_cast<int>(std::ceil(sweep->angle() / (kFullTurn / 3)));
  for (int part = 1; part <= parts; ++part) {
    append_point(svg, 'A', {sweep->arc.radius, sweep->arc.radius});
    svg += sweep->clockwise ? " 0 0 1" : " 0 0 0";
    append_point(svg, ' ', sweep->at(1.0 * part / parts));
  }
}

void append_paths(std::string& svg, const std::vector<Stroke>& strokes) {
  constexpr double kTouching = 0.002;
  const auto joins_on = [&](std::size_t at) {
    return at > 0 && at < strokes.size() &&
           length_of(first_point(strokes[at]) - last_point(strokes[at - 1])) < kTouching;
  };
  for (std::size_t at = 0; at < strokes.size(); ++at) {
    if (!joins_on(at)) {
      svg += "<path d=\"";
      append_point(svg, 'M', first_point(strokes[at]));
    }
    append_way(svg, strokes[at]);
    if (!joins_on(at + 1)) {
      svg += "\"/>\n";
    }
  }
}

spec::Sheet render_svg(const Paper& paper, const Layout& layout) {
  std::vector<SvgLayer> layers;
  Box ink;
  for (std::size_t pen = 0; Lines & lines : lines_by_pen(plot_of(paper, layout))) {
    if (!lines.empty()) {
      ink.include(lines.bounds().most);
      layers.push_back({kColours.at(pen), kColours.at(pen), std::move(lines)});
    }
    ++pen;
  }
  const Millimetres length = paper.model.length.value_or(Millimetres(ink.most.y + 1));
  return {stroke_svg({paper.model.width.value, length.value}, layers)};
}

} // namespace

std::string stroke_svg(Point size, std::span<const SvgLayer> layers) {
  std::string svg = fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" "
      "xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" "
      "width=\"{0:.2f}mm\" height=\"{1:.2f}mm\" viewBox=\"0 0 {0:.2f} {1:.2f}\" fill=\"none\" "
      "stroke-width=\"0.5\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
      size.x, size.y);
  for (int number = 1; const SvgLayer& layer : layers) {
    svg += fmt::format("<g id=\"{0}\" stroke=\"{1}\" inkscape:groupmode=\"layer\" "
                       "inkscape:label=\"{2} {0}\">\n",
                       layer.name, layer.colour, number++);
    append_paths(svg, plan_strokes(layer.lines, {}, {0, size.y}, ArcWays::either));
    svg += "</g>\n";
  }
  return svg + "</svg>\n";
}

void write_stroke_svgs(const spec::Model& model, const PageSource& pages,
                       const spec::SheetSink& use) {
  write_each<render_svg>(model, pages, use);
}

} // namespace mazespool::renderers::pen
