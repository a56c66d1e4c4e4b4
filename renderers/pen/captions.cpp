#include "renderers/drawing/lettering.hpp"
#include "renderers/drawing/letters.hpp"
#include "renderers/drawing/pen_letters.hpp"
#include "renderers/drawing/word_wrap.hpp"
#include "renderers/pen/plot.hpp"

namespace mazespool::renderers::pen {
namespace {

/// The caption in single strokes, in the fewest lines that leave it legible; empty if it has a
/// character that cannot be drawn so.
std::optional<Lines> in_pen_letters(const Caption& caption, double width) {
  constexpr double kLegible = 2;
  // Of a line's height, with room for accents above and tails below.
  constexpr double kCapital = 0.55;
  const std::u32string text = to_utf32(caption.text);
  for (std::size_t wanted = 1;; ++wanted) {
    const auto rows = wrap_words<char32_t>(text, text.size() * 5 / (4 * wanted) + 1);
    const double pitch = caption.height / static_cast<double>(rows.size());
    std::vector<Lines> drawn;
    double scale = pitch * kCapital;
    for (const std::u32string_view row : rows) {
      const std::optional<Lines> letters = pen_letters(row);
      if (!letters) {
        return std::nullopt;
      }
      drawn.push_back(*letters);
      scale = std::min(scale, (width - 1) / std::max(letters->bounds().size().x, 1.0));
    }
    if (scale < std::min(kLegible, pitch * kCapital * 0.6) && wanted < text.size()) {
      continue;
    }
    Lines lines;
    for (double baseline = pitch * 0.78; const Lines& row : drawn) {
      const Box ink = row.bounds();
      lines.add(row, scale, {(width - (ink.least.x + ink.most.x) * scale) / 2, baseline});
      baseline += pitch;
    }
    return lines;
  }
}

/// Only the outlines of other scripts can be had.
Lines in_any_letters(const Caption& caption, double width) {
  if (std::optional<Lines> strokes = in_pen_letters(caption, width)) {
    return *std::move(strokes);
  }
  return Lettering(caption.text, caption.height * 0.75, Typeface::plain, {width, caption.height})
      .outlines();
}

/// Some letters' outlines reach past their box.
Lines kept_within(Lines lines, double width, double top) {
  for (Segment& segment : lines.segments) {
    for (Point* end : {&segment.from, &segment.to}) {
      *end = {std::clamp(end->x, 0.0, width), std::max(end->y + top, 0.0)};
    }
  }
  // The dot of an accent is a circle, which must keep clear of the top edge as a whole.
  for (Arc& arc : lines.arcs) {
    arc.centre.y = std::max(arc.centre.y + top, arc.radius + 2 * kPlotterStep.value);
  }
  return lines;
}

} // namespace

Lines drawn(const PlacedCaption& placed, double width) {
  return kept_within(in_any_letters(placed.caption, width), width, placed.top);
}

} // namespace mazespool::renderers::pen
