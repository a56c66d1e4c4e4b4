#pragma once

#include "renderers/pen/plot.hpp"
#include "renderers/spec/sheet.hpp"

namespace mazespool::renderers::pen {

/// In the machine's own steps from its origin, with y upward.
struct Place {
  int x = 0;
  int y = 0;

  bool operator==(const Place&) const = default;
};

/// Counted from 0.
struct PickPen {
  int pen = 0;
};

/// With the pen up.
struct Travel {
  Place to;
};

/// A line to the pen's own place is a dot.
struct Line {
  Place to;
};

/// At most a third of a turn, and anticlockwise if positive.
struct Curve {
  Place to;
  Place centre;
  double degrees = 0;
};

using Move = std::variant<PickPen, Travel, Line, Curve>;

/// What a plotter with a fixed bed does for the plot, pen by pen, ordered for a pen that comes
/// from the origin and goes back there. No move leaves the model's area.
std::vector<Move> moves_for(Plot plot, const spec::Model& model);

/// Puts such moves into one language. The two functions below make a Backend of it.
using Encode = spec::Sheet (*)(const std::vector<Move>& moves, const spec::Model& model);

template <Encode Encoder>
spec::Sheet render(const Paper& paper, const Layout& layout) {
  return Encoder(moves_for(plot_of(paper, layout), paper.model), paper.model);
}

template <Encode Encoder>
spec::Sheet test_page(const spec::Model& model, std::string_view /*printer*/) {
  return Encoder(moves_for(test_plot(model), model), model);
}

} // namespace mazespool::renderers::pen
