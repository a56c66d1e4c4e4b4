#include "renderers/casio/plot.hpp"

#include "renderers/drawing/hatch.hpp"
#include "renderers/drawing/lettering.hpp"
#include "renderers/drawing/letters.hpp"
#include "renderers/drawing/pen_letters.hpp"
#include "renderers/drawing/word_wrap.hpp"

namespace mazespool::renderers::casio {
namespace {

Pen pen_for(Ink ink) {
  switch (ink) {
  case Ink::wall:
    return Pen::black;
  case Ink::art:
  case Ink::star:
  case Ink::shade:
    return Pen::blue;
  case Ink::route:
  case Ink::highlight:
    return Pen::red;
  }
  no_such_case();
}

Lines strokes_of(const Layer& layer) {
  if (layer.is_tint()) {
    return hatch(layer.lines, layer.fill == Fill::dark ? 3 : 6);
  }
  return layer.lines;
}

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

/// For what the plotter's own font lacks. Only the outlines of other scripts can be had.
Lines drawn_caption(const Caption& caption, double width) {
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

void Plot::add_caption(const Caption& caption, double width, double top) {
  if (!std::ranges::all_of(caption.text, [](char c) { return c >= ' ' && c <= '~'; })) {
    with(Pen::black).add(kept_within(drawn_caption(caption, width), width, top));
    return;
  }
  for (int size = std::max(static_cast<int>(caption.height / kLinePitch + 0.3), 1);; --size) {
    const double pitch = kLetterPitch * size;
    const auto rows = wrap_words<char>(caption.text, static_cast<std::size_t>(width / pitch) - 1);
    const auto count = static_cast<double>(rows.size());
    if (size > 1 && count > 1 && count * kLinePitch * size > caption.height) {
      continue;
    }
    const double row_pitch = std::min(kLinePitch * size, caption.height / std::max(count, 1.0));
    double baseline = top + std::max(row_pitch * 0.7, kLetterHeight * size);
    for (const std::string_view row : rows) {
      const double length =
          static_cast<double>(row.size()) * pitch - (kLetterPitch - kLetterWidth) * size;
      texts.push_back({{(width - length) / 2, baseline}, size - 1, std::string(row)});
      baseline += row_pitch;
    }
    return;
  }
}

spec::Sheet render(const Paper& paper, const Layout& layout) {
  Plot plot;
  double top = 0;
  for (const Block& block : layout) {
    if (const auto* caption = std::get_if<Caption>(&block)) {
      plot.add_caption(*caption, paper.size.x, top);
    } else {
      const auto& picture = std::get<Picture>(block);
      for (const Layer& layer : picture.drawing) {
        plot.with(pen_for(layer.ink)).add(strokes_of(layer), 1, {picture.left, top});
      }
    }
    top += height_of(block);
  }
  return encode(plot, paper.model.plotter());
}

} // namespace mazespool::renderers::casio
