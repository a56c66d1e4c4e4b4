#include "renderers/page/pixels.hpp"

#include "base/cairo/bands.hpp"
#include "renderers/compositor.hpp"
#include "renderers/page/backend.hpp"
#include "renderers/page/document.hpp"

namespace mazespool::renderers::page {
namespace {

/// From then on the canvas counts millimetres from the top left corner of the upright sheet.
void lay_on_grid(cairo_t* canvas, const PixelGrid& grid) {
  if (grid.right_to_left) {
    cairo_translate(canvas, grid.width, 0);
    cairo_scale(canvas, -1, 1);
  }
  if (grid.bottom_first) {
    cairo_translate(canvas, 0, grid.height);
    cairo_scale(canvas, 1, -1);
  }
  cairo_scale(canvas, grid.dpi_across / kMillimetresPerInch, grid.dpi_down / kMillimetresPerInch);
}

PixelSource source_of(LaidOutPage page, const spec::Model& upright, bool landscape) {
  return [page = std::move(page), length = upright.length->value, landscape](const PixelGrid& grid,
                                                                             const RowSink& use) {
    const auto draw = [&](cairo_t* canvas) {
      lay_on_grid(canvas, grid);
      // IPP's landscape is a quarter turn to the left.
      if (landscape) {
        cairo_translate(canvas, 0, length);
        cairo_rotate(canvas, -kFullTurn / 4);
      }
      draw_on_white(canvas, page);
    };
    draw_in_bands(grid.width, grid.height, draw, use);
  };
}

} // namespace

PixelSource pixels_of(const spec::JobPlan& plan, const spec::Model& model,
                      const DrawOptions& options) {
  const Compositor compositor(plan, model, options);
  return source_of(compositor.compose(compositor.pages(options.pages).front()), model,
                   plan.format.landscape);
}

PixelSource test_page_pixels(const spec::Model& model) {
  return source_of(test_layout(model), model, false);
}

} // namespace mazespool::renderers::page
