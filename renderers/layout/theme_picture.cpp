#include "renderers/layout/theme_picture.hpp"

#include "renderers/drawing/emoji.hpp"
#include "renderers/layout/label.hpp"

namespace mazespool::renderers {
namespace {

bool is_stroked(const Paper& paper, std::string_view emoji) {
  // In Symbola these are hard to know, or a fright at bedtime.
  constexpr std::array<std::string_view, 5> kBetterSketched{"🐛", "🍎", "⛄", "🥕", "🏝"};
  return paper.model.draws_with_pen() ||
         (paper.is_receipt() && std::ranges::count(kBetterSketched, emoji) > 0);
}

} // namespace

Point picture_size(const Paper& paper, std::string_view emoji) {
  return is_stroked(paper, emoji) ? emoji_strokes(std::string(emoji)).bounds().size()
                                  : emoji_size(std::string(emoji), !paper.is_receipt());
}

Layer theme_picture(const Paper& paper, std::string_view emoji, Point corner, double side) {
  Layer layer{Ink::art, art_weight(paper, side)};
  if (is_stroked(paper, emoji)) {
    layer.lines.add(emoji_strokes(std::string(emoji)), side, corner);
  } else {
    layer.emoji = emoji;
    layer.emoji_box = {corner, corner + picture_size(paper, emoji) * side};
  }
  return layer;
}

} // namespace mazespool::renderers
