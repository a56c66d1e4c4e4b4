#pragma once

#include "renderers/backend.hpp"
#include "renderers/pen/plot.hpp"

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

/// Puts a plot into one language. A `Writer` is made from the plotter's facts and is called with
/// each move; `finish()` then gives its sheet.
template <class Writer>
spec::Sheet encode(Plot plot, const spec::Model& model) {
  Writer writer(model.plotter());
  for (const Move& move : moves_for(std::move(plot), model)) {
    std::visit(writer, move);
  }
  spec::Sheet sheet = std::move(writer).finish();
  backend_of(model).add_recovery(sheet, model);
  return sheet;
}

// For that language's Backend.

template <class Writer>
spec::Sheet render(const Paper& paper, const Layout& layout) {
  return encode<Writer>(plot_of(paper, layout), paper.model);
}

template <class Writer>
spec::Sheet test_page(const spec::Model& model, std::string_view /*printer*/) {
  return encode<Writer>(test_plot(model), model);
}

} // namespace mazespool::renderers::pen
