#include "renderers/spec/pen_command.hpp"
#include "tests/fuzz/streams.hpp"

void mazespool::fuzz(std::string_view input) {
  static const spec::Model model = spec::find_model(
      "grbl",
      {{"width", {"80"}}, {"length", {"80"}}, {"pen-up", {"M5"}}, {"pen-down", {"M3 S90"}}});
  fuzz_plotter(input, model);
  // As a pen command, whatever is accepted must be harmless.
  const OptionInfo option{"pen-down"};
  require(!preview::read_plot(spec::read_pen_command({option, input}), model).danger,
          "a pen command is safe");
}
