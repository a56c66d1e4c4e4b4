#include "renderers/casio/plot.hpp"

#include <fmt/core.h>

namespace mazespool::renderers::casio {

spec::Sheet test_page(const spec::Model& model) {
  constexpr double kCorner = 8;
  constexpr double kNote = 5;
  const double width = model.width.value;
  const double length = model.length.value_or(Millimetres(110)).value;
  const double side = std::min({50.0, width - 2, length - 44});
  Plot plot;
  for (const Point corner : {Point{0, 0}, {width, 0}, {0, length}, {width, length}}) {
    const Point inward{corner.x > 0 ? -kCorner : kCorner, corner.y > 0 ? -kCorner : kCorner};
    plot.with(Pen::black)
        .add_path(std::array{corner + Point{inward.x, 0}, corner, corner + Point{0, inward.y}});
  }
  plot.add_caption({fmt::format("Test page: {}", model.name), true, 8}, width, 3);
  plot.add_caption({"Pens: black, blue, green, red", false, kNote}, width, 12);
  for (std::size_t pen = 0; pen < plot.lines.size(); ++pen) {
    plot.lines[pen].add_frame({width / 2 - 19 + 10 * static_cast<double>(pen), 18}, {8, 8});
  }
  plot.add_caption({fmt::format("This square is {} mm each way", side), false, kNote}, width, 29);
  plot.with(Pen::black).add_frame({(width - side) / 2, 35}, {side, side});
  plot.add_caption({"A corner missing? Set --width or --length", false, kNote}, width, 37 + side);
  return encode(plot, model.plotter());
}

} // namespace mazespool::renderers::casio
