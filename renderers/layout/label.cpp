#include "renderers/layout/label.hpp"

#include "renderers/drawing/lettering.hpp"
#include "renderers/drawing/letters.hpp"
#include "renderers/drawing/pen_letters.hpp"

namespace mazespool::renderers {
namespace {

/// With capitals about 1 high.
Lines typeset_outlines(std::u32string_view text) {
  constexpr double kEm = 12;
  constexpr double kCapital = 0.71 * kEm;
  const auto width = static_cast<double>(text.size() + 1) * 2 * kEm;
  Lines outlines = Lettering(to_utf8(text), kEm, Typeface::bold, {width, 4 * kEm}).outlines();
  outlines.place(1 / kCapital, {});
  return outlines;
}

} // namespace

Layer label(const Paper& paper, std::u32string_view text, Point centre, Point room, Ink ink) {
  std::optional<Lines> strokes;
  if (paper.is_receipt() || paper.model.draws_with_pen()) {
    strokes = pen_letters(text);
  }
  Layer layer{ink, 0, strokes ? *strokes : typeset_outlines(text), Fill::solid};
  if (layer.lines.empty()) {
    return layer;
  }
  const Box box = layer.lines.bounds();
  // An accent may stand out a little before the letter shrinks.
  const double height = std::max(box.size().y / 1.2, 1.0);
  const double scale = std::min(room.y / height, room.x / std::max(box.size().x, 0.1));
  layer.lines.place(scale, centre - (box.least + box.most) * (scale / 2));
  if (strokes) {
    layer.weight = art_weight(paper, 3.2 * scale);
    layer.fill = Fill::none;
  }
  return layer;
}

double art_weight(const Paper& paper, double size) {
  if (paper.is_receipt()) {
    return paper.millimetres(Dots(size < 9 ? 2 : 3));
  }
  return std::min(0.15 + 0.025 * size, 0.6);
}

} // namespace mazespool::renderers
