#include "renderers/layout/door_strip.hpp"

#include "renderers/layout/art.hpp"
#include "renderers/layout/label.hpp"
#include "renderers/layout/theme_picture.hpp"

namespace mazespool::renderers {

double door_strip_height(const Paper& paper) {
  return paper.is_receipt() ? 18.5 : 24 * paper.scale;
}

Picture door_strip(const Paper& paper, End end, std::string_view emoji, maze::Mark mark) {
  const double height = door_strip_height(paper);
  const double gap = 0.025 * height;
  const double sign = 0.18 * height;
  // A pen takes as long over a picture as its lines are long.
  const double share = paper.model.draws_with_pen() ? 0.82 : 1;
  const double size = std::min((height - sign - 4 * gap) * share, paper.size.x - 2 * gap);
  const auto left_edge = [&](double width) {
    return std::clamp(mark.at.x - width / 2, gap / 2, paper.size.x - width - gap / 2);
  };
  const bool is_start = end == End::start;
  const Point sign_corner{left_edge(sign), is_start ? height - gap - sign : gap};
  Layer pointer{Ink::art, art_weight(paper, sign)};
  if (mark.at_edge) {
    pointer.lines.add(arrow_art(), sign, sign_corner);
    pointer.fill = Fill::solid;
  } else {
    pointer.lines.add(letter_art(is_start ? 'S' : 'E'), sign, sign_corner);
  }
  Layer picture;
  if (!emoji.empty()) {
    // By its ink and not by its box, so that a low picture too stands right at the door.
    const Point ink = picture_size(paper, emoji) * size;
    const double top = is_start ? sign_corner.y - gap - ink.y : sign + 2 * gap;
    picture = theme_picture(paper, emoji, {left_edge(ink.x), top}, size);
  }
  return {0, {paper.size.x, height}, {picture, pointer}};
}

} // namespace mazespool::renderers
