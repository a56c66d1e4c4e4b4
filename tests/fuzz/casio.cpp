#include "preview/plot.hpp"
#include "preview/terminal.hpp"
#include "tests/fuzz/streams.hpp"

#include <cmath>

void mazespool::fuzz(std::string_view input) {
  static const spec::Model model = spec::find_model("fa-10");
  const preview::Plot plot = preview::read_plot(input, model);
  require_sound(plot, input);
  require(std::isfinite(plot.seconds) && plot.seconds >= 0, "the time is a time");
  // Drawing is slow, so only a share of the short plots is drawn.
  if (input.size() % 8 == 0 && plot.length < Millimetres(60) && plot.ink < Millimetres(5000)) {
    require(preview::paper_as_text(input, model, {}, true).find('\x1b') == std::string::npos,
            "the picture holds no escape");
  }
}
