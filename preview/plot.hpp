#pragma once

#include "preview/reading.hpp"
#include "renderers/spec/model.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace mazespool::preview {

/// In millimetres from the top left corner of the upright sheet's area, which on a Casio is where
/// the pen stood at first. Here y grows downward.
struct PlotPoint {
  double x = 0;
  double y = 0;

  bool operator==(const PlotPoint&) const = default;
};

/// What is drawn between lowering the pen and lifting it. Arcs come as short lines.
struct PlotStroke {
  int pen = 0;
  std::vector<PlotPoint> points;
  /// 0 solid, 1 dashed, 2 and 3 chain.
  int line_type = 0;
  Millimetres dash_pitch;
};

struct PenUpMove {
  PlotPoint from;
  PlotPoint to;
};

/// Words in the plotter's own letters.
struct PlotText {
  int pen = 0;
  /// The left end of the baseline.
  PlotPoint at;
  std::string text;
  Millimetres letter_height;
  /// From one letter to the next.
  Millimetres pitch;
  /// Clockwise.
  int quarter_turns = 0;
  /// Each letter stands below the one before.
  bool vertical = false;
};

/// What the pen does for a stream.
struct Plot : Reading {
  std::vector<PlotStroke> strokes;
  std::vector<PenUpMove> moves;
  std::vector<PlotText> texts;
  /// The length of the strokes.
  Millimetres ink;
  /// The length of the pen-up moves.
  Millimetres travel;
  /// How far down the paper the pen went.
  Millimetres length;
  /// If not, the plotter has had to round.
  bool in_whole_steps = true;
  /// By the model in docs/preview.md; not timed on a real plotter.
  double seconds = 0;
};

/// Runs the stream through a virtual plotter of the model. Throws Refusal only if the drawing would
/// pass kMostPixels.
Plot read_plot(std::string_view bytes, const spec::Model& model);

} // namespace mazespool::preview
