#include "preview/draw/page.hpp"
#include "preview/plot.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace mazespool::preview::drawn_paper {
namespace {

// Lengths here are millimetres.

/// The blank edge around the plot area: 96 mm of a 114 mm roll, 192 mm of an A4 sheet.
constexpr double kMargin = 9;
constexpr double kPenWidth = 0.4;

struct Colour {
  double red, green, blue;
};
constexpr std::array<Colour, 8> kPens{{{0.05, 0.05, 0.05},
                                       {0.1, 0.25, 0.8},
                                       {0.05, 0.55, 0.2},
                                       {0.85, 0.1, 0.1},
                                       {0.55, 0.15, 0.65},
                                       {0.95, 0.5, 0.05},
                                       {0.5, 0.3, 0.1},
                                       {0.05, 0.65, 0.7}}};
constexpr Colour kTravel{0.95, 0.7, 0.4};

void use(cairo_t* context, Colour colour) {
  cairo_set_source_rgb(context, colour.red, colour.green, colour.blue);
}

void use_line_type(cairo_t* context, const PlotStroke& stroke) {
  static const std::array<std::vector<double>, 4> patterns{
      {{}, {0.5, 0.5}, {0.5, 0.2, 0.1, 0.2}, {0.4, 0.15, 0.075, 0.15, 0.075, 0.15}}};
  // Dashes closer than the pen is wide run together.
  std::vector<double> dashes =
      patterns.at(stroke.dash_pitch.value > kPenWidth ? stroke.line_type : 0);
  for (double& dash : dashes) {
    dash *= stroke.dash_pitch.value;
  }
  cairo_set_dash(context, dashes.data(), static_cast<int>(dashes.size()), 0);
}

void draw_travel(cairo_t* context, const Plot& plot) {
  use(context, kTravel);
  cairo_set_line_width(context, kPenWidth / 2);
  for (const PenUpMove& move : plot.moves) {
    cairo_move_to(context, move.from.x, move.from.y);
    cairo_line_to(context, move.to.x, move.to.y);
    cairo_stroke(context);
  }
}

void draw_stroke(cairo_t* context, const PlotStroke& stroke) {
  // Cairo's time for one path grows with the square of its crossings.
  constexpr std::size_t kLongestPath = 256;
  use(context, kPens.at(stroke.pen));
  use_line_type(context, stroke);
  for (std::size_t i = 0; i < stroke.points.size(); ++i) {
    const PlotPoint point = stroke.points[i];
    cairo_line_to(context, point.x, point.y);
    if (i % kLongestPath == kLongestPath - 1) {
      cairo_stroke(context);
      cairo_move_to(context, point.x, point.y);
    }
  }
  // A pen that is lowered and lifted again leaves a dot.
  if (stroke.points.size() == 1) {
    cairo_close_path(context);
  }
  cairo_stroke(context);
}

void draw_text(cairo_t* context, const PlotText& text) {
  const SavedState saved(context);
  const double height = text.letter_height.value;
  use(context, kPens.at(text.pen));
  cairo_translate(context, text.at.x, text.at.y);
  cairo_rotate(context, text.quarter_turns * std::numbers::pi / 2);
  use_typeface(context, height * 0.9, height, false);
  double along = 0;
  for (const char letter : text.text) {
    cairo_move_to(context, (text.vertical ? 0 : along) - height * 0.1, text.vertical ? along : 0);
    cairo_show_text(context, std::string(1, letter).c_str());
    along += text.pitch.value;
  }
  cairo_new_path(context);
}

bool reads_across(const PlotText& text) {
  return text.quarter_turns == 0 && !text.vertical;
}

/// The blank paper above the pen's first place: more where tall letters stand on the first line.
double head_of(const Plot& plot) {
  double head = kMargin;
  for (const PlotText& text : plot.texts) {
    head = std::max(head, text.letter_height.value - std::max(text.at.y, 0.0) + kMargin / 3);
  }
  return head;
}

void draw_plot(cairo_t* context, const Plot& plot, double width, Look look) {
  cairo_rectangle(context, -kPenWidth, -head_of(plot), width + 2 * kPenWidth,
                  head_of(plot) + plot.length.value + kMargin);
  cairo_clip(context);
  cairo_set_line_cap(context, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(context, CAIRO_LINE_JOIN_ROUND);
  if (look.travel) {
    draw_travel(context, plot);
  }
  cairo_set_line_width(context, kPenWidth);
  const auto [top, bottom] = visible_rows(context);
  for (const PlotStroke& stroke : plot.strokes) {
    const auto [highest, lowest] = std::ranges::minmax(stroke.points, {}, &PlotPoint::y);
    if (highest.y - kPenWidth < bottom && lowest.y + kPenWidth > top) {
      draw_stroke(context, stroke);
    }
  }
  for (const PlotText& text : plot.texts) {
    if (!look.labels || !reads_across(text)) {
      draw_text(context, text);
    }
  }
}

int in_pixels(double length) {
  return static_cast<int>(std::lround(std::clamp(length / kPlotterStep.value, -1e9, 1e9)));
}

std::vector<Label> labels_of(const Plot& plot, int top) {
  const double head = head_of(plot);
  std::vector<Label> labels;
  for (const PlotText& text : plot.texts) {
    if (reads_across(text)) {
      const double length = text.pitch.value * static_cast<double>(text.text.size());
      labels.push_back({in_pixels(kMargin + text.at.x + length / 2),
                        in_pixels(head + text.at.y - text.letter_height.value / 2) - top,
                        {text.text.begin(), text.text.end()}});
    }
  }
  return labels;
}

} // namespace

std::vector<PreviewPage> plot_pages(std::string_view bytes, const spec::Model& model, Look look) {
  const auto plot = std::make_shared<const Plot>(read_plot(bytes, model));
  const double width = model.width.value;
  const int length =
      in_pixels(model.length.value_or(plot->length).value + head_of(*plot) + kMargin);

  std::vector<PreviewPage> pages;
  for (int top = 0; top < length; top += kLongestPage) {
    const auto draw = [plot, width, look, top](cairo_t* context) {
      cairo_translate(context, in_pixels(kMargin), in_pixels(head_of(*plot)) - top);
      cairo_scale(context, 1 / kPlotterStep.value, 1 / kPlotterStep.value);
      draw_plot(context, *plot, width, look);
    };
    pages.push_back({in_pixels(width + 2 * kMargin), std::min(length - top, kLongestPage),
                     kPlotterStep, draw,
                     look.labels ? labels_of(*plot, top) : std::vector<Label>()});
  }
  return pages;
}

} // namespace mazespool::preview::drawn_paper
