#pragma once

#include "renderers/spec/model.hpp"

#include <string>
#include <string_view>

namespace mazespool::preview {

struct Terminal {
  int columns = 80;
  /// Whether it may be sent colours.
  bool colour = false;
};

/// A PNG file of dark ink on light paper, as lines of text that show it.
std::string picture_as_text(std::string_view png, Terminal terminal);

/// The paper that a stream leaves on a receipt printer or a plotter, as lines of text.
/// Throws Refusal past kMostPixels.
std::string paper_as_text(std::string_view bytes, const spec::Model& model, Terminal terminal,
                          bool travel = false);

} // namespace mazespool::preview
