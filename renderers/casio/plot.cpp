#include "renderers/casio/plot.hpp"

#include "renderers/drawing/lettering.hpp"
#include "renderers/drawing/word_wrap.hpp"

namespace mazespool::renderers::casio {
namespace {

Pen pen_for(Ink ink) {
  constexpr std::array kPens{Pen::black, Pen::blue, Pen::blue, Pen::red};
  return kPens.at(static_cast<std::size_t>(ink));
}

/// Some letters' outlines reach past their box.
Lines kept_within(Lines lines, double width, double top) {
  for (Segment& segment : lines.segments) {
    for (Point* end : {&segment.from, &segment.to}) {
      *end = {std::clamp(end->x, 0.0, width), std::max(end->y + top, 0.0)};
    }
  }
  return lines;
}

} // namespace

void Plot::add_caption(const Caption& caption, double width, double top) {
  if (!std::ranges::all_of(caption.text, [](char c) { return c >= ' ' && c <= '~'; })) {
    const Lettering letters(caption.text, caption.height * 0.75, false, {width, caption.height});
    with(Pen::black).add(kept_within(letters.outlines(), width, top));
    return;
  }
  for (int size = std::max(static_cast<int>(caption.height / kLinePitch + 0.3), 1);; --size) {
    const double pitch = kLetterPitch * size;
    const auto rows = wrap_words(caption.text, static_cast<std::size_t>(width / pitch) - 1);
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
        plot.with(pen_for(layer.ink)).add(layer.lines, 1, {picture.left, top});
      }
    }
    top += height_of(block);
  }
  return encode(plot, paper.model.plotter());
}

} // namespace mazespool::renderers::casio
