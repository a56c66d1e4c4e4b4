#include "renderers/casio/plot.hpp"

#include "renderers/drawing/word_wrap.hpp"

namespace mazespool::renderers::casio {
namespace {

/// In the largest letters that fit the caption's box.
void add_texts(const pen::PlacedCaption& placed, double width, std::vector<Text>& texts) {
  const auto& [caption, top] = placed;
  // A letter's time grows with its size, and at 3.6 mm a heading stands out well enough.
  constexpr int kLargest = 3;
  for (int size = std::clamp(static_cast<int>(caption.height / kLinePitch + 0.3), 1, kLargest);;
       --size) {
    const double pitch = kLetterPitch * size;
    const auto rows = wrap_words<char>(caption.text, static_cast<std::size_t>(width / pitch) - 1);
    const auto count = static_cast<double>(rows.size());
    if (size > 1 && count > 1 && count * kLinePitch * size > caption.height) {
      continue;
    }
    const double row_pitch = std::min(kLinePitch * size, caption.height / std::max(count, 1.0));
    const double spare = std::max(caption.height - count * row_pitch, 0.0);
    double baseline = top + spare / 2 + std::max(row_pitch * 0.7, kLetterHeight * size);
    for (const std::string_view row : rows) {
      const double length =
          static_cast<double>(row.size()) * pitch - (kLetterPitch - kLetterWidth) * size;
      texts.push_back({{(width - length) / 2, baseline}, size - 1, std::string(row)});
      baseline += row_pitch;
    }
    return;
  }
}

} // namespace

Plot in_own_letters(pen::Plot plot) {
  Plot own;
  std::ranges::move(plot.lines, own.lines.begin());
  for (const pen::PlacedCaption& placed : plot.captions) {
    if (std::ranges::all_of(placed.caption.text, [](char c) { return c >= ' ' && c <= '~'; })) {
      add_texts(placed, plot.width, own.texts);
    } else {
      own.lines.front().add(drawn(placed, plot.width));
    }
  }
  return own;
}

} // namespace mazespool::renderers::casio
