#include "renderers/layout/layout.hpp"

#include "maze/kinds.hpp"
#include "renderers/layout/art.hpp"
#include "renderers/layout/maze_block.hpp"

#include <numeric>

namespace mazespool::renderers {
namespace {

// Heights in millimetres on a whole page.
constexpr double kHeading = 13;
constexpr double kArt = 21;
constexpr double kArtGap = 1.5;
constexpr double kPrevious = 42;

double note_height(const Paper& paper) {
  return std::max(6.5 * paper.scale, paper.metrics.least_note_height);
}

Caption note(const Paper& paper, std::string text) {
  return {std::move(text), false, note_height(paper)};
}

Picture blank(double height) {
  return {0, {1, height}};
}

double art_weight(const Paper& paper) {
  return paper.is_receipt() ? paper.millimetres(Dots(3)) : 0.15 + 0.4 * paper.scale;
}

Picture stars(const Paper& paper, int count) {
  // On a receipt all stars are then the same few custom characters.
  const double size =
      paper.is_receipt() ? paper.millimetres(kGlyphHeight) : note_height(paper) * 0.85;
  const double pitch = std::min(size * 1.5, paper.size.x / spec::kTopLevel);
  Layer layer{Ink::star, 0.1, {}, true};
  for (int i = 0; i < count; ++i) {
    layer.lines.add(star_art(), size, {i * pitch, 0});
  }
  const double width = (count - 1) * pitch + size;
  return {std::max(paper.size.x - width, 0.0) / 2, {width, size * 1.4}, {layer}};
}

Layout header(const Paper& paper, const Decorations& decorations, maze::Kind kind,
              spec::Theme theme) {
  const maze::KindTraits& traits = traits_of(kind);
  const std::string usual(traits.heading);
  const std::string task(traits.task.empty() ? theme_art(theme).task : traits.task);
  const std::string number =
      decorations.number > 0 ? std::to_string(decorations.number) + ". " : "";
  Layout blocks{Caption{decorations.heading.empty() ? usual : decorations.heading, true,
                        kHeading * paper.scale}};
  if (!decorations.greeting.empty()) {
    blocks.emplace_back(note(paper, decorations.greeting));
  }
  if (decorations.stars > 0) {
    blocks.emplace_back(stars(paper, decorations.stars));
  }
  blocks.emplace_back(note(paper, number + task));
  return blocks;
}

Layout footer(const Paper& paper, const Decorations& decorations) {
  if (paper.size.x < paper.metrics.one_line_footer_width) {
    return {note(paper, decorations.date), note(paper, decorations.label)};
  }
  return {note(paper, decorations.date + "     " + decorations.label)};
}

double strip_height(const Paper& paper) {
  return (kArt + 2 * kArtGap) * paper.scale;
}

/// The theme's picture beside an arrow at the door, or beside the letter that marks the place.
Picture strip(const Paper& paper, const Lines& art, maze::Mark mark, char letter, double cell) {
  const bool is_start = letter == 'S';
  const double gap = kArtGap * paper.scale;
  const double size = kArt * paper.scale;
  const double sign = std::clamp(cell, size * 0.3, size * 0.5);
  const double x = std::clamp(mark.at.x, sign * 0.4, paper.size.x - sign * 0.4);
  const double art_left = x < paper.size.x / 2 ? x + sign * 0.7 : x - sign * 0.7 - size;
  const Point sign_corner{x - sign / 2, is_start ? gap + size - sign : gap};
  Layer picture{Ink::art, art_weight(paper)};
  picture.lines.add(art, size, {art_left, gap});
  Layer pointer{Ink::art, art_weight(paper) / (mark.at_edge ? 2 : 1), {}, mark.at_edge};
  pointer.lines.add(mark.at_edge ? arrow_art() : letter_art(letter), sign, sign_corner);
  return {0, {paper.size.x, strip_height(paper)}, {picture, pointer}};
}

/// On a receipt, one character or two wide where it can be, so that the pieces repeat.
double small_cell(const Paper& paper, Point extent) {
  constexpr double kLargest = 3.5;
  constexpr double kLongestOnRoll = 60;
  const double height = paper.size.y == kEndless ? kLongestOnRoll : kPrevious * paper.scale - 1;
  const double cell = std::min({kLargest, 0.55 * paper.size.x / extent.x, height / extent.y});
  if (!paper.is_receipt()) {
    return cell;
  }
  const double glyph = paper.millimetres(kGlyphWidth);
  return std::min(std::max(std::floor(cell / glyph) * glyph, paper.millimetres(Dots(8))),
                  0.97 * paper.size.x / extent.x);
}

Layout previous_answer(Paper paper, const maze::Recipe& recipe) {
  paper.style = paper.is_receipt() ? spec::Style::raster : spec::Style::lines;
  const double cell = small_cell(paper, block_extent(paper, recipe));
  return {blank(kArtGap), note(paper, "Your last maze:"),
          maze_block(paper, build(recipe), cell, true, false).block};
}

double total_height(const Layout& blocks) {
  return std::transform_reduce(blocks.begin(), blocks.end(), 0.0, std::plus{}, height_of);
}

void append(Layout& blocks, Layout more) {
  std::ranges::move(more, std::back_inserter(blocks));
}

} // namespace

double height_of(const Block& block) {
  const auto* caption = std::get_if<Caption>(&block);
  return caption != nullptr ? caption->height : std::get<Picture>(block).size.y;
}

double decorations_height(const Paper& paper, const Decorations& decorations) {
  if (decorations.bare) {
    return 0;
  }
  const double previous =
      decorations.previous ? kArtGap + note_height(paper) + kPrevious * paper.scale : 0;
  return total_height(header(paper, decorations, maze::Kind::maze, spec::Theme::none)) +
         2 * strip_height(paper) + previous + total_height(footer(paper, decorations));
}

Layout lay_out(const Paper& paper, const maze::Puzzle& puzzle, double cell,
               const Decorations& decorations) {
  MazeBlock maze = maze_block(paper, puzzle, cell, decorations.solution, decorations.bare);
  Layout blocks;
  if (decorations.bare) {
    blocks.push_back(std::move(maze.block));
    return blocks;
  }
  const maze::Kind kind = puzzle.recipe.kind;
  const spec::Theme theme = decorations.theme;
  const auto beside = [&](const Lines& art, maze::Mark mark, char letter) -> Block {
    return traits_of(kind).has_doors ? strip(paper, art, mark, letter, cell)
                                     : blank(4 * paper.scale);
  };
  Layout below = footer(paper, decorations);
  if (decorations.previous) {
    append(below, previous_answer(paper, *decorations.previous));
  }
  blocks = header(paper, decorations, kind, theme);
  const auto header_size = std::ssize(blocks);
  blocks.push_back(beside(theme_art(theme).start, maze.start, 'S'));
  blocks.push_back(std::move(maze.block));
  blocks.push_back(beside(theme_art(theme).finish, maze.finish, 'E'));
  if (paper.model.takes_one_document()) {
    // As in a book, the heading and the foot of every page are in the same place.
    const Picture space = blank((paper.size.y - total_height(blocks) - total_height(below)) / 2);
    blocks.insert(blocks.begin() + header_size, space);
    blocks.emplace_back(space);
  }
  append(blocks, std::move(below));
  return blocks;
}

} // namespace mazespool::renderers
