#pragma once

#include "renderers/casio/commands.hpp"
#include "renderers/pen/plot.hpp"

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
};

/// Gives the plotter's own letters, which are the quickest, all the captions that they can write.
Plot in_own_letters(pen::Plot plot);

/// Draws band by band, so that the paper never goes back too far, and within a band pen by pen.
spec::Sheet encode(Plot plot, const spec::PlotterFacts& plotter);

} // namespace mazespool::renderers::casio
