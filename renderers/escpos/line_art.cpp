#include "renderers/escpos/line_art.hpp"

#include "renderers/escpos/pictures.hpp"

namespace mazespool::renderers::escpos {
namespace {

/// At half their size, a pencil still fits between the walls, and an answer can still be followed.
constexpr Millimetres kLeastCell{3};
constexpr Millimetres kLeastAnswerCell{1.75};

/// A line of a whole number of dots is equally thick wherever it falls.
Layer in_whole_dots(Layer layer, double dot) {
  layer.weight = dot * std::max(std::round(layer.weight / dot + 0.01), 1.0);
  return layer;
}

bool reaches(const Layer& layer, double top, double bottom) {
  const Box box = layer.emoji.empty() ? layer.lines.bounds() : layer.emoji_box;
  return box.most.y > top && box.least.y < bottom;
}

/// What lies from `top` to `bottom` of the picture.
void print_part(Commands& out, const Paper& paper, const Picture& picture, double top,
                double bottom, Scale scale) {
  const bool doubled = scale == Scale::twice;
  const int factor = static_cast<int>(scale);
  const bool is_part = bottom - top < picture.size.y;
  const double left = doubled ? picture.left : 0;
  const auto draw = [&](cairo_t* canvas) {
    cairo_translate(canvas, left, -top);
    for (const Layer& layer : picture.drawing) {
      if (is_part && !reaches(layer, top, bottom)) {
        continue;
      }
      const SavedState saved(canvas);
      if (layer.is_tint()) {
        use_tint(canvas, layer.fill);
      }
      if (doubled && layer.ink != Ink::route) {
        paint(canvas, in_whole_dots(layer, paper.millimetres(Dots(2))));
      } else {
        paint(canvas, layer);
      }
    }
  };
  const Point size{std::min(left + picture.size.x, paper.model.width.value), bottom - top};
  // A tint's dots are two of the printer's across, since a worn head loses single ones.
  const Bitmap bitmap(size, 1.0 * out.printer().dpi / factor, 2 / factor, draw);
  if (doubled) {
    print_doubled(out, bitmap);
  } else {
    print_bitmap(out, paper, bitmap, picture.left);
  }
}

/// Of a square maze; 0 for anything else.
double cell_of(const Layer& walls) {
  double longest = 0;
  for (const auto [from, to] : walls.lines.segments) {
    if (from.x != to.x && from.y != to.y) {
      return 0;
    }
    longest = std::max(longest, std::abs(to.x - from.x + to.y - from.y));
  }
  return walls.lines.arcs.empty() ? longest : 0;
}

} // namespace

Dots to_dots(const Paper& paper, double millimetres) {
  return Dots(static_cast<int>(std::lround(millimetres / paper.millimetres(Dots(1)))));
}

void print_bitmap(Commands& out, const Paper& paper, const Bitmap& bitmap, double left) {
  if (paper.style == spec::Style::fine) {
    print_fine(out, bitmap, to_dots(paper, left));
  } else {
    print_raster(out, bitmap, to_dots(paper, left));
  }
}

bool is_doubled(const Paper& paper, const Picture& picture) {
  const spec::ReceiptFacts& printer = paper.model.receipt();
  // A raster's rows are whole bytes, and each of those is then 16 dots.
  const bool fits = to_dots(paper, picture.left + picture.size.x) <= printer.line / 16 * 16;
  const auto walls = std::ranges::find(picture.drawing, Ink::wall, &Layer::ink);
  if (!printer.double_size || printer.column_pictures || paper.style == spec::Style::fine ||
      !fits || walls == picture.drawing.end()) {
    return false;
  }
  // Pictures within the maze need every dot, and so do letters and figures, which are in its ink.
  const auto is_art = [&](const Layer& layer) {
    const bool is_lettering = layer.ink == Ink::wall && &layer != &*walls;
    return !layer.emoji.empty() ||
           (!layer.lines.empty() && (is_lettering || layer.fill == Fill::solid));
  };
  const bool is_answer = std::ranges::any_of(picture.drawing, [](const Layer& layer) {
    return layer.ink == Ink::route && !layer.lines.empty();
  });
  return std::ranges::none_of(picture.drawing, is_art) &&
         Millimetres(cell_of(*walls)) >= (is_answer ? kLeastAnswerCell : kLeastCell);
}

void print_picture(Commands& out, const Paper& paper, const Picture& picture, Scale scale) {
  print_part(out, paper, picture, 0, picture.size.y, scale);
}

void print_door_strip(Commands& out, const Paper& paper, const Picture& strip, Side side) {
  if (strip.drawing.empty() || strip.drawing.back().lines.empty()) {
    print_picture(out, paper, strip, Scale::single);
    return;
  }
  const Layer& arrow = strip.drawing.back();
  const Box box = arrow.lines.bounds();
  if (side == Side::above) {
    const double split = box.least.y - arrow.weight / 2;
    print_part(out, paper, strip, 0, split, Scale::single);
    print_part(out, paper, strip, split, strip.size.y, Scale::twice);
  } else {
    const double split = box.most.y + arrow.weight / 2;
    print_part(out, paper, strip, 0, split, Scale::twice);
    print_part(out, paper, strip, split, strip.size.y, Scale::single);
  }
}

} // namespace mazespool::renderers::escpos
