#include "tests/fuzz/streams.hpp"

void mazespool::fuzz(std::string_view input) {
  static const spec::Model model =
      spec::find_model("hp-7475a", {{"width", {"80"}}, {"length", {"80"}}});
  fuzz_plotter(input, model);
}
