#pragma once

#include "preview/casio/plotter.hpp"

#include <string_view>

namespace mazespool::preview::virtual_plotter {

/// Obeys one graphic command, given without its terminator. An error is written on the paper.
void obey(Plotter& plotter, std::string_view command);

/// Reports an error such as "C-ERR", and writes it on a line of its own as the plotter does.
void write_error(Plotter& plotter, std::string_view code, std::string_view reason);

} // namespace mazespool::preview::virtual_plotter
