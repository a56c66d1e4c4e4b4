#include "renderers/page/document.hpp"

#include "base/cairo/png.hpp"
#include "base/dates.hpp"
#include "renderers/drawing/lettering.hpp"
#include "renderers/planner/chains.hpp"

#include <cairo-pdf.h>
#include <cairo-svg.h>

namespace mazespool::renderers::page {
namespace {

constexpr double kPointsPerMillimetre = 72 / kMillimetresPerInch;
constexpr double kPixelsPerMillimetre = 110 / kMillimetresPerInch;

struct Colour {
  double red;
  double green;
  double blue;
};

/// They differ in darkness too, for a printer without colour.
Colour colour_of(Ink ink, Fill fill) {
  switch (ink) {
  case Ink::wall:
    return {0, 0, 0};
  case Ink::art:
    return {0.08, 0.25, 0.55};
  case Ink::star:
    return {0.95, 0.62, 0.05};
  case Ink::route:
    return {0.75, 0.08, 0.08};
  case Ink::highlight:
    return {1, 0.82, 0.62};
  case Ink::shade:
    return fill == Fill::dark ? Colour{0.55, 0.66, 0.8} : Colour{0.8, 0.87, 0.95};
  }
  no_such_case();
}

void set_colour(cairo_t* canvas, Ink ink, Fill fill = Fill::none) {
  const auto [red, green, blue] = colour_of(ink, fill);
  cairo_set_source_rgb(canvas, red, green, blue);
}

void draw(cairo_t* canvas, const Paper& paper, const Block& block) {
  const SavedState saved(canvas);
  if (const auto* caption = std::get_if<Caption>(&block)) {
    const double em = caption->height * (caption->heading ? 0.8 : 0.7);
    set_colour(canvas, caption->heading ? Ink::art : Ink::wall);
    const Typeface face = caption->heading ? Typeface::bold : Typeface::plain;
    Lettering(caption->text, em, face, {paper.size.x, caption->height}).show(canvas);
  } else {
    const auto& picture = std::get<Picture>(block);
    cairo_translate(canvas, picture.left, 0);
    for (Layer layer : picture.drawing) {
      if (layer.ink == Ink::wall && layer.fill == Fill::none) {
        layer.lines.segments = chained(layer.lines.segments);
      }
      set_colour(canvas, layer.ink, layer.fill);
      paint(canvas, layer);
    }
  }
}

void draw(cairo_t* canvas, const LaidOutPage& page) {
  for (const auto& [paper, layout, corner, window] : page) {
    const SavedState saved(canvas);
    if (window) {
      cairo_rectangle(canvas, window->least.x, window->least.y, window->size().x, window->size().y);
      cairo_clip(canvas);
    }
    cairo_translate(canvas, corner.x, corner.y);
    for (const Block& block : layout) {
      draw(canvas, paper, block);
      cairo_translate(canvas, 0, height_of(block));
    }
  }
}

std::string as_pdf(Point paper, const PageSource& pages) {
  std::string file;
  const Point size = paper * kPointsPerMillimetre;
  const Surface surface(
      cairo_pdf_surface_create_for_stream(append_to_string, &file, size.x, size.y));
  // With the job's date rather than the clock's, the same job is the same bytes.
  const std::string created = format_date(pages.date) + "T00:00:00";
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, created.c_str());
  Canvas canvas(cairo_create(surface.get()));
  for (int number = 0; number < pages.count; ++number) {
    // Emoji are counted by the canvas, and each page begins afresh.
    check(cairo_status(canvas.get()));
    canvas.reset(cairo_create(surface.get()));
    cairo_scale(canvas.get(), kPointsPerMillimetre, kPointsPerMillimetre);
    draw(canvas.get(), pages.page(number));
    cairo_show_page(canvas.get());
    if (pages.check_size) {
      pages.check_size(std::ssize(file));
    }
  }
  finish(surface, canvas);
  return file;
}

std::string as_svg(Point paper, const LaidOutPage& page) {
  std::string file;
  const Point size = paper * kPointsPerMillimetre;
  const Surface surface(
      cairo_svg_surface_create_for_stream(append_to_string, &file, size.x, size.y));
  cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PT);
  const Canvas canvas(cairo_create(surface.get()));
  cairo_scale(canvas.get(), kPointsPerMillimetre, kPointsPerMillimetre);
  draw_on_white(canvas.get(), page);
  finish(surface, canvas);
  return file;
}

std::string as_png(Point paper, const LaidOutPage& page) {
  const Point size = paper * kPixelsPerMillimetre;
  const auto draw_page = [&](cairo_t* canvas) {
    cairo_scale(canvas, kPixelsPerMillimetre, kPixelsPerMillimetre);
    draw_on_white(canvas, page);
  };
  return gather([&](const ByteSink& write) {
    write_png(static_cast<int>(size.x), static_cast<int>(size.y), PngColours::all, draw_page,
              write);
  });
}

spec::Sheet in_one_piece(std::string file) {
  const auto size = static_cast<std::uint32_t>(file.size());
  return {std::move(file), {size}, size};
}

} // namespace

void draw_on_white(cairo_t* canvas, const LaidOutPage& page) {
  cairo_set_source_rgb(canvas, 1, 1, 1);
  cairo_paint(canvas);
  draw(canvas, page);
}

void write_pages(const spec::Model& model, const PageSource& pages, const spec::SheetSink& use) {
  const Point paper{model.width.value, model.length->value};
  if (pages.format == spec::PageFormat::pdf) {
    use(in_one_piece(as_pdf(paper, pages)));
    return;
  }
  for (int number = 0; number < pages.count; ++number) {
    if (pages.format == spec::PageFormat::png) {
      use(in_one_piece(as_png(paper, pages.page(number))));
    } else {
      use(in_one_piece(as_svg(paper, pages.page(number))));
    }
  }
}

} // namespace mazespool::renderers::page
