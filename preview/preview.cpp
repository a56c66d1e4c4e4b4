#include "preview/preview.hpp"

#include "base/cairo/png.hpp"
#include "preview/draw/page.hpp"
#include "preview/pixel_limit.hpp"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include <algorithm>
#include <cmath>

namespace mazespool::preview {
namespace {

using namespace drawn_paper;

constexpr double kPointsPerMillimetre = 72 / kMillimetresPerInch;
constexpr const char* kUsePdf = "a PDF has room for any number of sheets";

void for_each_page(const Streams& streams, const spec::Model& model, const PreviewOptions& options,
                   const std::function<void(PreviewPage&)>& visit) {
  for (int number = 0; number < streams.count; ++number) {
    for (PreviewPage& page : pages_of(streams.at(number), model, {.travel = options.travel})) {
      visit(page);
    }
    report(options.progress, number + 1, streams.count);
  }
}

void write_pdf(const Streams& streams, const spec::Model& model, const PreviewOptions& options,
               const ByteSink& write) {
  std::string file;
  const Surface surface(cairo_pdf_surface_create_for_stream(append_to_string, &file, 1, 1));
  const Canvas context(cairo_create(surface.get()));
  for_each_page(streams, model, options, [&](const PreviewPage& page) {
    const double scale = page.pixel.value * kPointsPerMillimetre;
    cairo_pdf_surface_set_size(surface.get(), page.width * scale, page.height * scale);
    cairo_identity_matrix(context.get());
    cairo_scale(context.get(), scale, scale);
    paint(context.get(), page);
    cairo_show_page(context.get());
    check(cairo_status(context.get()));
    write(file);
    file.clear();
  });
  finish(surface, context);
  write(file);
}

/// Pages in rows on a grey table; a single page has no table around it.
class Spread {
public:
  Spread(const Streams& streams, const spec::Model& model, const PreviewOptions& options) {
    double pixels = 0;
    for_each_page(streams, model, options, [&](PreviewPage& page) {
      pixels += static_cast<double>(page.width) * page.height;
      check_pixels(pixels, "the picture", kUsePdf);
      pages_.push_back({std::move(page)});
    });
    // Half as wide again as it is tall, like a screen.
    arrange(static_cast<int>(std::sqrt(pixels * 1.5)));
    check_pixels(static_cast<double>(width) * height, "the picture", kUsePdf);
  }

  [[nodiscard]] Millimetres pixel() const { return pages_.front().page.pixel; }

  void draw(cairo_t* context) const {
    if (pages_.size() > 1) {
      cairo_set_source_rgb(context, 0.8, 0.8, 0.8);
      cairo_paint(context);
    }
    const auto [top, bottom] = visible_rows(context);
    for (const auto& [page, x, y] : pages_) {
      if (y < bottom && y + page.height > top) {
        paint(context, page, x, y);
      }
    }
  }

  int width = 0;
  int height = 0;

private:
  struct Placed {
    PreviewPage page;
    int x = 0;
    int y = 0;
  };

  void arrange(int row_width) {
    const int gap = pages_.size() > 1 ? 24 : 0;
    int x = gap;
    int y = gap;
    for (Placed& placed : pages_) {
      if (x > row_width + gap) {
        x = gap;
        y = height;
      }
      placed.x = x;
      placed.y = y;
      x += placed.page.width + gap;
      width = std::max(width, x);
      height = std::max(height, y + placed.page.height + gap);
    }
  }

  std::vector<Placed> pages_;
};

std::string as_svg(const Spread& spread) {
  std::string file;
  const double scale = spread.pixel().value;
  const Surface surface(cairo_svg_surface_create_for_stream(
      append_to_string, &file, spread.width * scale, spread.height * scale));
  cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_MM);
  const Canvas context(cairo_create(surface.get()));
  cairo_scale(context.get(), scale, scale);
  spread.draw(context.get());
  finish(surface, context);
  return file;
}

} // namespace

void draw_preview(const Streams& streams, const spec::Model& model, const PreviewOptions& options,
                  const ByteSink& write) {
  if (streams.count == 0) {
    throw Refusal("there is no sheet to show");
  }
  if (model.takes_one_document()) {
    if (options.format != spec::PageFormat::pdf) {
      throw Refusal("an office printer's document can be shown only as it is", "ask for a PDF");
    }
    write(streams.at(0));
  } else if (options.format == spec::PageFormat::pdf) {
    write_pdf(streams, model, options, write);
  } else if (const Spread spread(streams, model, options);
             options.format == spec::PageFormat::png) {
    const PngColours colours = model.draws_with_pen() ? PngColours::all : PngColours::greys;
    write_png(
        spread.width, spread.height, colours, [&](cairo_t* canvas) { spread.draw(canvas); }, write);
  } else {
    write(as_svg(spread));
  }
}

std::string draw_preview(std::span<const std::string_view> streams, const spec::Model& model,
                         const PreviewOptions& options) {
  const auto at = [streams](int number) { return std::string(streams[number]); };
  return gather([&](const ByteSink& write) {
    draw_preview({static_cast<int>(streams.size()), at}, model, options, write);
  });
}

} // namespace mazespool::preview
