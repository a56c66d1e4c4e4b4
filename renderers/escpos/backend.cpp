#include "renderers/escpos/backend.hpp"

#include "renderers/escpos/receipt.hpp"

namespace mazespool::renderers::escpos {
namespace {

std::vector<spec::Style> styles(const spec::Model& model) {
  using enum spec::Style;
  if (model.receipt().font_width != kGlyphWidth) {
    return {raster};
  }
  switch (model.receipt().custom_characters) {
  case spec::Support::yes:
    return {fine, raster, blocks, lines, double_lines};
  case spec::Support::uncertain:
    return {raster, fine, blocks, lines, double_lines};
  case spec::Support::no:
    return {raster, lines, double_lines};
  }
  no_such_case();
}

double wall_weight(const Paper& paper, double cell, const maze::Recipe& /*recipe*/) {
  if (paper.is_typed()) {
    return 0;
  }
  const double dots = std::clamp(std::round(cell / paper.millimetres(Dots(1)) / 16) + 1, 2.0, 6.0);
  return paper.millimetres(Dots(static_cast<int>(dots)));
}

Metrics metrics(const spec::Model& model) {
  const int dpi = model.receipt().dpi;
  return {.pixel = to_millimetres(Dots(1), dpi).value,
          .cell_step = to_millimetres(Dots(1), dpi).value,
          // A raster starts only at whole bytes.
          .margin_step = to_millimetres(Dots(8), dpi).value,
          .least_answer_cell = 1.1,
          .least_previous_cell = 1.6,
          .least_note_height = 4,
          .one_line_footer_width = 120,
          .wall_weight = wall_weight};
}

void recover(spec::Sheet& sheet, const spec::Model& model) {
  add_recovery(sheet, model.receipt());
}

} // namespace

constinit const Backend kBackend{styles, metrics, write_each<render>, test_page, recover};

} // namespace mazespool::renderers::escpos
