#include "renderers/page/backend.hpp"

#include "renderers/page/document.hpp"

#include <fmt/core.h>

namespace mazespool::renderers::page {
namespace {

std::vector<spec::Style> styles(const spec::Model& /*model*/) {
  return {spec::Style::lines, spec::Style::outline};
}

double wall_weight(const Paper& paper, double cell, const maze::Recipe& recipe) {
  // Walls that are drawn as two lines need thinner ones.
  const bool doubled = paper.style == spec::Style::outline || recipe.weave != 0;
  return std::min(0.1 + cell * 0.08, 1.4) * (doubled ? 0.6 : 1);
}

Metrics metrics(const spec::Model& /*model*/) {
  return {.pixel = 0.2,
          .cell_step = 0.01,
          .margin_step = 0.2,
          .least_answer_cell = 0.4,
          .least_previous_cell = 1.2,
          .least_note_height = 3.2,
          .one_line_footer_width = 0,
          .wall_weight = wall_weight};
}

spec::Sheet test_page(const spec::Model& model, std::string_view /*printer*/) {
  spec::Sheet document;
  // With no date it is always the same bytes, by which a stored one is known again.
  write_pages(model, {1, [&](int) { return test_layout(model); }, std::chrono::sys_days()},
              [&](spec::Sheet written) { document = std::move(written); });
  return document;
}

/// A document arrives whole or not at all.
void recover(spec::Sheet& /*sheet*/, const spec::Model& /*model*/) {}

} // namespace

LaidOutPage test_layout(const spec::Model& model) {
  constexpr double kText = 30;
  const Paper paper = paper_for({}, model, spec::Style::lines);
  const Point size = paper.size - Point{0, kText};
  Layer frames{Ink::wall, 0.4};
  frames.lines.add_frame({}, size);
  frames.lines.add_frame(size * 0.5 - Point{25, 25}, {50, 50});
  const Layout layout{
      Caption{fmt::format("Test page: {}", model.name), true, 14},
      Caption{"The large frame must be whole, and the square 50 mm each way.", false, 7},
      Caption{"If not, check the printer's paper size and turn off its scaling.", false, 9},
      Picture{0, size, {frames}}};
  return {{paper, layout, margins_of(model)}};
}

constinit const Backend kBackend{styles, metrics, write_pages, test_page, recover};

} // namespace mazespool::renderers::page
