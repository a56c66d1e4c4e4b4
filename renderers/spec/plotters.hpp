#pragma once

#include "renderers/spec/model.hpp"

namespace mazespool::spec {

// What the time model assumes of every plotter.
inline constexpr double kLiftSeconds = 0.1;
inline constexpr double kPenChangeSeconds = 2;

// The plotters' rows, all but their language.
Model casio_fp_100();
Model casio_fa_10();
Model hp_7475a();
Model hp_7440a();
Model roland_dxy();
Model grbl_plotter();

/// Stands for any plotter whose own software takes an SVG. It is not one of models().
Model any_plotter();

/// Sets what the pen can reach, along the machine's own x and y.
void set_reach(Model& model, Millimetres x, Millimetres y);

/// Throws UsageError, naming the papers that the plotter takes.
void load_paper(Model& model, std::string_view paper);

} // namespace mazespool::spec
