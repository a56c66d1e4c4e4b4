#include "tests/fuzz/streams.hpp"

void mazespool::fuzz(std::string_view input) {
  static const spec::Model model = spec::find_model("fa-10");
  fuzz_plotter(input, model);
}
