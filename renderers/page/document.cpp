#include "renderers/page/document.hpp"

#include "base/dates.hpp"
#include "renderers/drawing/lettering.hpp"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <fmt/core.h>

namespace mazespool::renderers::page {
namespace {

constexpr double kPointsPerMillimetre = 72 / kMillimetresPerInch;
constexpr double kPixelsPerMillimetre = 110 / kMillimetresPerInch;

void set_colour(cairo_t* canvas, Ink ink) {
  // By Ink. Each is still clear on a printer without colour.
  constexpr std::array<std::array<double, 3>, 4> kColours{
      {{0, 0, 0}, {0.08, 0.25, 0.55}, {0.95, 0.62, 0.05}, {0.9, 0.25, 0.2}}};
  const auto [red, green, blue] = kColours.at(static_cast<std::size_t>(ink));
  cairo_set_source_rgb(canvas, red, green, blue);
}

void draw(cairo_t* canvas, const Paper& paper, const Block& block) {
  cairo_save(canvas);
  if (const auto* caption = std::get_if<Caption>(&block)) {
    const double em = caption->height * (caption->heading ? 0.72 : 0.62);
    set_colour(canvas, caption->heading ? Ink::art : Ink::wall);
    Lettering(caption->text, em, caption->heading, {paper.size.x, caption->height}).show(canvas);
  } else {
    const auto& picture = std::get<Picture>(block);
    cairo_translate(canvas, picture.left, 0);
    for (const Layer& layer : picture.drawing) {
      set_colour(canvas, layer.ink);
      paint(canvas, layer);
    }
  }
  cairo_restore(canvas);
}

} // namespace

struct Document::Output {
  std::string bytes;
  Surface surface;
  Canvas canvas;
};

Document::Document(const spec::Model& model, PageFormat format, std::chrono::year_month_day date)
    : size_{model.width.value, model.length->value}, format_(format), date_(date) {}

Document::~Document() = default;

void Document::start_page() {
  ++pages_;
  places_used_ = 0;
  if (output_ && format_ == PageFormat::pdf) {
    cairo_show_page(output_->canvas.get());
    return;
  }
  close_output();
  output_ = std::make_unique<Output>();
  Surface& surface = output_->surface;
  const double scale = format_ == PageFormat::png ? kPixelsPerMillimetre : kPointsPerMillimetre;
  const Point size = size_ * scale;
  if (format_ == PageFormat::pdf) {
    surface.reset(
        cairo_pdf_surface_create_for_stream(append_to_string, &output_->bytes, size.x, size.y));
    // With the job's date rather than the clock's, the same job is the same bytes.
    const std::string created = format_date(date_) + "T00:00:00";
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, created.c_str());
  } else if (format_ == PageFormat::svg) {
    surface.reset(
        cairo_svg_surface_create_for_stream(append_to_string, &output_->bytes, size.x, size.y));
    cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PT);
  } else {
    surface.reset(cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(size.x),
                                             static_cast<int>(size.y)));
  }
  output_->canvas.reset(cairo_create(surface.get()));
  if (format_ != PageFormat::pdf) {
    cairo_set_source_rgb(output_->canvas.get(), 1, 1, 1);
    cairo_paint(output_->canvas.get());
  }
  cairo_scale(output_->canvas.get(), scale, scale);
}

void Document::close_output() {
  if (!output_) {
    return;
  }
  check(cairo_status(output_->canvas.get()));
  if (format_ == PageFormat::png) {
    check(cairo_surface_write_to_png_stream(output_->surface.get(), append_to_string,
                                            &output_->bytes));
  }
  cairo_surface_finish(output_->surface.get());
  check(cairo_surface_status(output_->surface.get()));
  const auto size = static_cast<std::uint32_t>(output_->bytes.size());
  sheets_.push_back({std::move(output_->bytes), {size}, size});
  output_.reset();
}

void Document::add(const Paper& paper, const Layout& layout, bool new_page) {
  if (pages_ == 0 || new_page || places_used_ == paper.per_page) {
    start_page();
  }
  cairo_t* canvas = output_->canvas.get();
  const Point corner = place_on_page(paper, places_used_++);
  cairo_save(canvas);
  cairo_translate(canvas, corner.x, corner.y);
  for (const Block& block : layout) {
    draw(canvas, paper, block);
    cairo_translate(canvas, 0, height_of(block));
  }
  cairo_restore(canvas);
}

std::vector<spec::Sheet> Document::finish() {
  close_output();
  return std::move(sheets_);
}

Layout test_layout(const Paper& paper) {
  constexpr double kText = 30;
  const Point size = paper.size - Point{0, kText};
  Layer frames{Ink::wall, 0.4};
  frames.lines.add_frame({}, size);
  frames.lines.add_frame(size * 0.5 - Point{25, 25}, {50, 50});
  return {Caption{fmt::format("Test page: {}", paper.model.name), true, 14},
          Caption{"The large frame must be whole, and the square 50 mm each way.", false, 7},
          Caption{"If not, check the printer's paper size and turn off its scaling.", false, 9},
          Picture{0, size, {frames}}};
}

} // namespace mazespool::renderers::page
