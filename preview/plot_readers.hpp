#pragma once

#include "preview/plot.hpp"
#include "renderers/spec/plotters.hpp"

namespace mazespool::preview {

Plot read_casio(std::string_view bytes, const spec::Model& model);
Plot read_hpgl(std::string_view bytes, const spec::Model& model);
Plot read_gcode(std::string_view bytes, const spec::Model& model);

/// Throws Refusal if there is too much to draw, since any amount can pile up in one place.
void check_ink(const Plot& plot, double small_marks);

} // namespace mazespool::preview
