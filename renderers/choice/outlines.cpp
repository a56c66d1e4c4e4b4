#include "renderers/choice/outlines.hpp"

#include "base/text.hpp"
#include "renderers/choice/picture_mask.hpp"
#include "renderers/choice/silhouette.hpp"
#include "renderers/drawing/lettering.hpp"
#include "renderers/drawing/letters.hpp"

namespace mazespool::renderers {
namespace {

MaskShape shape_of(maze::TileMap silhouette) {
  constexpr double kCellsOfAPicture = 16;
  double inside = 0;
  for (int y = 0; y < silhouette.height(); ++y) {
    inside += static_cast<double>(std::ranges::count(silhouette.row(y), 1));
  }
  const double aspect = 1.0 * silhouette.height() / silhouette.width();
  const Outline outline{aspect, inside / silhouette.width() / silhouette.height(),
                        kCellsOfAPicture / std::sqrt(aspect)};
  return {outline, std::move(silhouette)};
}

/// Small letters have smaller holes than capitals, and Chinese characters smaller still.
double cells_to_the_em(const std::string& text) {
  constexpr char32_t kFirstOfEastAsia = 0x2E80;
  const std::u32string characters = to_utf32(text);
  if (std::ranges::max(characters) >= kFirstOfEastAsia) {
    return 26;
  }
  return to_capitals(text) == text ? 18 : 20;
}

/// In lines of about equal length. Text of several words is broken only between them.
std::string in_lines(const std::string& text, std::size_t lines) {
  const bool has_spaces = text.find(' ') != std::string::npos;
  const std::vector<std::u32string> letters = letters_of(text);
  std::u32string broken;
  for (std::size_t nth = 0, made = 1; nth < letters.size(); ++nth) {
    const std::size_t reach = has_spaces ? nth + letters.size() / lines / 2 : nth;
    if (reach * lines >= made * letters.size() && made < lines &&
        (!has_spaces || letters[nth] == U" ")) {
      broken += U'\n';
      ++made;
    }
    if (letters[nth] != U" " || !broken.ends_with(U'\n')) {
      broken += letters[nth];
    }
  }
  return to_utf8(broken);
}

struct Setting {
  std::string text;
  bool turned = false;
};

/// The setting in which the letters come out largest. One line, the right way up, is easiest to
/// read, so each further line and a turn must earn their place.
Setting best_setting(const std::string& text, Point room) {
  constexpr std::size_t kMostLines = 8;
  constexpr std::size_t kLeastInALine = 2;
  const std::size_t most_lines =
      std::clamp(letters_of(text).size() / kLeastInALine, std::size_t{1}, kMostLines);
  Setting best;
  double best_worth = 0;
  for (std::size_t lines = 1; lines <= most_lines; ++lines) {
    const std::string broken = in_lines(text, lines);
    const Point size = mask_lettering(broken, Typeface::spaced_mask).ink().size();
    for (const bool turn : {false, true}) {
      const Point covered = turn ? Point{size.y, size.x} : size;
      const double worth = std::min(room.x / covered.x, room.y / covered.y) *
                           std::pow(0.8, lines - 1) * (turn ? 0.65 : 1);
      if (worth > best_worth) {
        best_worth = worth;
        best = {broken, turn};
      }
    }
  }
  return best;
}

MaskShape word_for_paper(const std::string& text, Point room) {
  const Setting setting = best_setting(text, room);
  maze::TileMap silhouette = silhouette_of_text(setting.text, Typeface::spaced_mask);
  MaskShape shape = shape_of(setting.turned ? turned(silhouette) : std::move(silhouette));
  shape.outline.least_width = shape.silhouette->width() / kMaskEm * cells_to_the_em(text);
  shape.outline.is_word = true;
  return shape;
}

/// A size and a seed name one maze for ever, so this setting never changes.
MaskShape word_for_size(const std::string& text, maze::Size size) {
  maze::TileMap silhouette = silhouette_of_text(text, Typeface::mask);
  const bool turn = silhouette.width() > silhouette.height() && size.height > size.width;
  return shape_of(turn ? turned(silhouette) : std::move(silhouette));
}

Point room_for_word(const spec::JobRequest& request, const Placer& placer, bool limited) {
  const maze::Recipe& recipe = request.maze.recipe;
  // A mask lies on the largest square inside a circle.
  if (recipe.shape == maze::Shape::circle) {
    return {1, 1};
  }
  if (!limited) {
    return {kLongestWordOnRoll, 100};
  }
  const MazeArea area = placer.area_for(placer.styles(recipe).front(), recipe, {.stars = 1});
  return {area.paper.size.x, std::min(area.length, kLongestWordOnRoll)};
}

} // namespace

/// Odd, so that a tip or a nose has a middle column.
Outline outline_of(maze::Mask mask) {
  switch (mask) {
  case maze::Mask::heart:
    return {.share = 0.68, .least_width = 13};
  case maze::Mask::star:
    return {.share = 0.5, .least_width = 15};
  case maze::Mask::diamond:
    return {.share = 0.56, .least_width = 11};
  case maze::Mask::house:
    return {.share = 0.57, .least_width = 15};
  case maze::Mask::tree:
    return {.share = 0.5, .least_width = 15};
  case maze::Mask::cat:
    return {.share = 0.62, .least_width = 15};
  case maze::Mask::none:
    return {};
  }
  no_such_case();
}

std::optional<MaskShape> mask_shape_of(const spec::JobRequest& request, const Placer& placer,
                                       bool limited) {
  const spec::MazeRequest& maze = request.maze;
  if (!maze.mask_text.empty() && maze.size) {
    return word_for_size(maze.mask_text, *maze.size);
  }
  if (!maze.mask_text.empty()) {
    return word_for_paper(maze.mask_text, room_for_word(request, placer, limited));
  }
  if (!maze.mask_png.empty()) {
    return shape_of(silhouette_of_png(maze.mask_png));
  }
  if (maze.recipe.masked()) {
    return MaskShape{outline_of(maze.recipe.mask)};
  }
  return std::nullopt;
}

} // namespace mazespool::renderers
