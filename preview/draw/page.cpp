#include "preview/draw/page.hpp"

#include "preview/interpreters.hpp"

namespace mazespool::preview::drawn_paper {

std::vector<PreviewPage> pages_of(std::string_view bytes, const spec::Model& model, Look look) {
  return interpreter_of(model).pages(bytes, model, look);
}

void paint(cairo_t* context, const PreviewPage& page, int x, int y) {
  const SavedState saved(context);
  cairo_translate(context, x, y);
  cairo_rectangle(context, 0, 0, page.width, page.height);
  cairo_clip(context);
  cairo_set_source_rgb(context, 1, 1, 1);
  cairo_paint(context);
  cairo_set_source_rgb(context, 0, 0, 0);
  page.draw(context);
}

std::pair<double, double> visible_rows(cairo_t* context) {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;
  cairo_clip_extents(context, &left, &top, &right, &bottom);
  return {top, bottom};
}

void use_typeface(cairo_t* context, double pitch, double capital_height, bool bold) {
  constexpr double kPitchPerEm = 0.602;
  constexpr double kCapitalPerEm = 0.729;
  cairo_select_font_face(context, "DejaVu Sans Mono", CAIRO_FONT_SLANT_NORMAL,
                         bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
  cairo_matrix_t size;
  cairo_matrix_init_scale(&size, pitch / kPitchPerEm, capital_height / kCapitalPerEm);
  cairo_set_font_matrix(context, &size);

  // Coloured fringes are for screens, and would pass for a pen's colour.
  const FontOptions options(cairo_font_options_create());
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options(context, options.get());
}

} // namespace mazespool::preview::drawn_paper
