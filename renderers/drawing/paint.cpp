#include "renderers/drawing/paint.hpp"

#include "renderers/drawing/emoji.hpp"

#include <array>

namespace mazespool::renderers {
namespace {

/// Filling them a little larger looks the same as drawing their rims too, in half the time.
void paint_discs(cairo_t* canvas, const Layer& layer) {
  Lines discs = layer.lines;
  for (Arc& disc : discs.arcs) {
    disc.radius += layer.weight / 2;
  }
  trace(canvas, discs);
  cairo_fill(canvas);
}

/// For a PDF, cairo works out a stroke's outline only to learn its bounds, and a pen with four
/// corners tells those as well as a round one. The file is the same.
void coarsen_pen(cairo_t* canvas) {
  if (cairo_surface_get_type(cairo_get_target(canvas)) == CAIRO_SURFACE_TYPE_PDF) {
    Point width{cairo_get_line_width(canvas), 0};
    cairo_user_to_device_distance(canvas, &width.x, &width.y);
    cairo_set_tolerance(canvas, length_of(width) / 2);
  }
}

void paint_lines(cairo_t* canvas, const Layer& layer) {
  const auto upright = [](Segment line) {
    return line.from.x == line.to.x || line.from.y == line.to.y;
  };
  const bool square = layer.ink == Ink::wall && layer.lines.arcs.empty() &&
                      std::ranges::all_of(layer.lines.segments, upright);
  const std::array dashes{0.0, layer.dot_pitch};
  const SavedState saved(canvas);
  cairo_set_dash(canvas, dashes.data(), layer.dot_pitch > 0 ? 2 : 0, 0);
  cairo_set_line_width(canvas, layer.weight);
  cairo_set_line_cap(canvas, square ? CAIRO_LINE_CAP_SQUARE : CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(canvas, square ? CAIRO_LINE_JOIN_MITER : CAIRO_LINE_JOIN_ROUND);
  trace(canvas, layer.lines);
  if (layer.fill == Fill::solid) {
    cairo_fill_preserve(canvas);
  }
  if (!square) {
    coarsen_pen(canvas);
  }
  cairo_stroke(canvas);
  // A dot has no direction, so a square cap leaves no mark.
  for (const auto [from, to] : layer.lines.segments) {
    if (square && from == to) {
      cairo_rectangle(canvas, from.x - layer.weight / 2, from.y - layer.weight / 2, layer.weight,
                      layer.weight);
    }
  }
  cairo_fill(canvas);
}

} // namespace

void trace(cairo_t* canvas, const Lines& lines) {
  const std::vector<Segment>& segments = lines.segments;
  for (std::size_t i = 0; i < segments.size(); ++i) {
    const auto [from, to] = segments[i];
    if (i == 0 || segments[i - 1].to != from) {
      cairo_move_to(canvas, from.x, from.y);
    }
    const bool goes_on = i + 1 < segments.size() && segments[i + 1].from == to &&
                         runs_straight(from, to, segments[i + 1].to);
    if (!goes_on) {
      cairo_line_to(canvas, to.x, to.y);
    }
  }
  for (const Arc& arc : lines.arcs) {
    cairo_new_sub_path(canvas);
    cairo_arc(canvas, arc.centre.x, arc.centre.y, arc.radius, arc.start, arc.end);
  }
}

Lines flattened(double tolerance, const std::function<void(cairo_t*)>& make_path) {
  // It has no bounds: cairo leaves out the letters that lie far off a surface.
  const Surface surface(cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, nullptr));
  const Canvas canvas(cairo_create(surface.get()));
  cairo_set_tolerance(canvas.get(), tolerance);
  make_path(canvas.get());
  const Handle<cairo_path_t, cairo_path_destroy> path(cairo_copy_path_flat(canvas.get()));
  check(path->status);
  Lines lines;
  Point first;
  Point pen;
  for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
    const cairo_path_data_type_t step = path->data[i].header.type;
    const Point to = step == CAIRO_PATH_CLOSE_PATH
                         ? first
                         : Point{path->data[i + 1].point.x, path->data[i + 1].point.y};
    if (step == CAIRO_PATH_MOVE_TO) {
      first = to;
    } else if (to != pen) {
      lines.add(Segment{pen, to});
    }
    pen = to;
  }
  return lines;
}

void paint(cairo_t* canvas, const Layer& layer) {
  if (!layer.emoji.empty()) {
    paint_emoji(canvas, layer.emoji, layer.emoji_box);
  } else if (layer.is_tint()) {
    const SavedState saved(canvas);
    cairo_set_fill_rule(canvas, CAIRO_FILL_RULE_EVEN_ODD);
    trace(canvas, layer.lines);
    cairo_fill(canvas);
  } else if (layer.fill == Fill::solid && layer.lines.segments.empty()) {
    paint_discs(canvas, layer);
  } else {
    paint_lines(canvas, layer);
  }
}

} // namespace mazespool::renderers
