#pragma once

#include "renderers/casio/commands.hpp"
#include "renderers/layout/layout.hpp"

namespace mazespool::renderers::casio {

/// A line in the plotter's own letters.
struct Text {
  Point baseline;
  int scale = 0;
  std::string text;
};

/// All that goes on a sheet, by pen, in millimetres from its top left corner.
struct Plot {
  std::array<Lines, 4> lines;
  std::vector<Text> texts;

  Lines& with(Pen pen) { return lines.at(static_cast<std::size_t>(pen)); }
  /// In a box as wide as the paper, from `top` down.
  void add_caption(const Caption& caption, double width, double top);
};

/// Draws band by band, so that the paper never goes back too far, and within a band pen by pen.
spec::Sheet encode(const Plot& plot, const spec::PlotterFacts& plotter);

spec::Sheet render(const Paper& paper, const Layout& layout);

spec::Sheet test_page(const spec::Model& model);

} // namespace mazespool::renderers::casio
