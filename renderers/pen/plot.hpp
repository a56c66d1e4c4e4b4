#pragma once

#include "renderers/layout/layout.hpp"

namespace mazespool::renderers::pen {

/// Of the first pens, in their order.
inline constexpr std::array<std::string_view, 4> kColours{"black", "blue", "green", "red"};

struct PlacedCaption {
  Caption caption;
  double top = 0;
};

/// All that goes on a plotter's sheet, in millimetres from its top left corner.
struct Plot {
  /// Captions are centred in this.
  double width = 0;
  /// By pen, counted from 0.
  std::vector<Lines> lines;
  /// For the first pen.
  std::vector<PlacedCaption> captions;
  /// Where the sheet's corner lies in the plotter's area.
  Point corner;
};

Plot plot_of(const Paper& paper, const Layout& layout);

/// Shows the corners of the area, each pen, and a square to measure.
Plot test_plot(const spec::Model& model);

/// The caption as lines, for a plotter whose own letters cannot or shall not write it.
Lines drawn(const PlacedCaption& placed, double width);

/// All of each pen's lines, the captions too, from the corner of the plotter's area.
std::vector<Lines> lines_by_pen(Plot plot);

// The same for every plotter.
std::vector<spec::Style> styles(const spec::Model& model);
Metrics metrics(const spec::Model& model);

} // namespace mazespool::renderers::pen
