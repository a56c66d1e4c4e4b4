#include "renderers/casio/backend.hpp"

#include "renderers/casio/plot.hpp"

namespace mazespool::renderers::casio {
namespace {

std::vector<spec::Style> styles(const spec::Model& /*model*/) {
  return {spec::Style::lines, spec::Style::outline};
}

/// The plotter rounds an arc's centre, radius and angles, which may move it by two steps.
double wall_weight(const Paper& /*paper*/, double /*cell*/, const maze::Recipe& recipe) {
  return recipe.shape == maze::Shape::circle ? 4 * kPlotterStep.value : 0;
}

Metrics metrics(const spec::Model& /*model*/) {
  return {.pixel = kPlotterStep.value,
          // Half a cell is then a whole number of steps.
          .cell_step = 2 * kPlotterStep.value,
          .margin_step = kPlotterStep.value,
          .least_answer_cell = 1.1,
          .least_previous_cell = 1.2,
          .least_note_height = 4,
          .one_line_footer_width = 120,
          .wall_weight = wall_weight};
}

void recover(spec::Sheet& sheet, const spec::Model& /*model*/) {
  add_recovery(sheet);
}

} // namespace

constinit const Backend kBackend{styles, metrics, write_each<render>, test_page, recover};

} // namespace mazespool::renderers::casio
