#include "renderers/layout/layout.hpp"

#include "base/text.hpp"
#include "maze/kinds.hpp"
#include "renderers/built_mazes.hpp"
#include "renderers/layout/art.hpp"
#include "renderers/layout/door_strip.hpp"
#include "renderers/layout/maze_block.hpp"
#include "renderers/layout/quest_art.hpp"

#include <numeric>

namespace mazespool::renderers {
namespace {

// Heights in millimetres on a whole page.
constexpr double kHeading = 13;
constexpr double kGap = 1.5;

double note_height(const Paper& paper) {
  return std::max(6.5 * paper.scale, paper.metrics.least_note_height);
}

Caption note(const Paper& paper, std::string text) {
  return {std::move(text), false, note_height(paper)};
}

Picture blank(double height) {
  return {0, {1, height}};
}

Picture stars(const Paper& paper, int count) {
  double wished = note_height(paper) * (paper.model.draws_with_pen() ? 0.55 : 0.85);
  if (paper.is_receipt()) {
    // All stars are then the same few custom characters.
    wished = paper.millimetres(kGlyphHeight);
  }
  const double pitch = std::min(wished * 1.5, paper.size.x / spec::kTopLevel);
  const double size = std::min(wished, pitch);
  Layer layer{Ink::star, 0.1, {}, Fill::solid};
  for (int i = 0; i < count; ++i) {
    layer.lines.add(star_art(), size, {i * pitch, 0});
  }
  const double width = (count - 1) * pitch + size;
  return {std::max(paper.size.x - width, 0.0) / 2, {width, size * 1.4}, {layer}};
}

/// Each fits a line of the narrowest receipt.
std::string_view task_of(maze::Quest quest) {
  switch (quest) {
  case maze::Quest::none:
    return "";
  case maze::Quest::collect:
    return translatable("Pick up every gem on the way.");
  case maze::Quest::spell:
    return translatable("Write down the letters you pass.");
  case maze::Quest::sums:
    return translatable("Follow the right answers.");
  }
  no_such_case();
}

Layout header(const Paper& paper, const maze::Recipe& recipe, const Decorations& decorations) {
  const maze::KindTraits& traits = traits_of(recipe.kind);
  const Words& words = decorations.words;
  const std::string usual = words.translate(traits.heading);
  const std::string task =
      words.translate(traits.task.empty() ? decorations.pictures().task : traits.task);
  const std::string number =
      decorations.number > 0 ? std::to_string(decorations.number) + ". " : "";
  Layout blocks{Caption{decorations.heading.empty() ? usual : decorations.heading, true,
                        kHeading * paper.scale}};
  if (!decorations.greeting.empty()) {
    blocks.emplace_back(note(paper, decorations.greeting));
  }
  if (decorations.in_key) {
    return blocks;
  }
  if (decorations.trimmings.name_line) {
    blocks.emplace_back(blank(5 * paper.scale));
    blocks.emplace_back(note(paper, fill_in(words.translate("Name: {line}"), "line",
                                            std::string(paper.size.x < 100 ? 22 : 44, '_'))));
  }
  if (decorations.stars > 0 && !decorations.trimmings.no_stars) {
    blocks.emplace_back(stars(paper, decorations.stars));
  }
  blocks.emplace_back(note(paper, number + task));
  if (recipe.quest != maze::Quest::none) {
    blocks.emplace_back(note(paper, words.translate(task_of(recipe.quest))));
  }
  return blocks;
}

Layout footer(const Paper& paper, const Decorations& decorations) {
  if (decorations.in_key || decorations.trimmings.no_date) {
    return {note(paper, decorations.label)};
  }
  // Each letter costs a pen its time.
  const bool brief = paper.model.draws_with_pen();
  const std::string date = decorations.words.date(decorations.date, brief);
  if (paper.size.x < paper.metrics.one_line_footer_width) {
    return {note(paper, date), note(paper, decorations.label)};
  }
  return {note(paper, date + (brief ? "  " : "     ") + decorations.label)};
}

bool shows_doors(const maze::Recipe& recipe, const Decorations& decorations) {
  return traits_of(recipe.kind).has_doors && !decorations.in_key;
}

/// Between the words and a maze that has no picture there.
Picture margin(const Paper& paper) {
  return blank(4 * paper.scale);
}

Paper for_small_answer(Paper paper) {
  paper.style = paper.is_receipt() ? spec::Style::raster : spec::Style::lines;
  return paper;
}

/// The cell of the previous maze: as small as stays legible, or larger where that costs little
/// paper. Empty if the paper has no room for a legible one.
std::optional<double> small_cell(const Paper& paper, const maze::Recipe& recipe) {
  constexpr double kLargest = 5;
  constexpr double kLongest = 250;
  const Point extent = block_extent(for_small_answer(paper), recipe);
  const double legible = paper.metrics.least_previous_cell;
  const double handy = std::min((paper.size.y == kEndless ? 60 : 42 * paper.scale) / extent.y,
                                0.8 * paper.size.x / extent.x);
  const double longest = std::min(0.28 * paper.size.y, kLongest);
  const double most = std::min(0.97 * paper.size.x / extent.x, longest / extent.y);
  double cell = std::min(std::clamp(handy, 1.3 * legible, kLargest), most);
  if (paper.is_receipt()) {
    // In whole characters the pieces repeat.
    const double glyph = paper.millimetres(kGlyphWidth);
    const double step = paper.style == spec::Style::fine && cell >= glyph ? glyph : glyph / 6;
    cell = std::floor(cell / step) * step;
  }
  return cell >= legible ? std::optional(cell) : std::nullopt;
}

double previous_height(const Paper& paper, const maze::Recipe& recipe) {
  const std::optional<double> cell = small_cell(paper, recipe);
  if (!cell) {
    return 0;
  }
  return 2 * kGap + note_height(paper) + block_extent(for_small_answer(paper), recipe).y * *cell;
}

Layout previous_answer(const Paper& paper, const maze::Recipe& recipe, const Words& words) {
  const std::optional<double> cell = small_cell(paper, recipe);
  if (!cell) {
    return {};
  }
  // Letters and sums would only blur at this size, but the way to each gem still shows.
  maze::Puzzle puzzle = built(recipe);
  if (recipe.quest != maze::Quest::collect) {
    puzzle.recipe.quest = maze::Quest::none;
  }
  return {blank(kGap), note(paper, words.translate("Your last maze:")),
          maze_block(for_small_answer(paper), puzzle, *cell, {.solution = true}).block};
}

double total_height(const Layout& blocks) {
  return std::transform_reduce(blocks.begin(), blocks.end(), 0.0, std::plus{}, height_of);
}

} // namespace

double height_of(const Block& block) {
  const auto* caption = std::get_if<Caption>(&block);
  return caption != nullptr ? caption->height : std::get<Picture>(block).size.y;
}

double decorations_height(const Paper& paper, const maze::Recipe& recipe,
                          const Decorations& decorations) {
  if (decorations.bare) {
    return 0;
  }
  const double strip =
      shows_doors(recipe, decorations) ? door_strip_height(paper) : margin(paper).size.y;
  const double previous = decorations.previous ? previous_height(paper, *decorations.previous) : 0;
  return total_height(header(paper, recipe, decorations)) + 2 * strip +
         tally_height(paper, recipe.quest) + total_height(footer(paper, decorations)) + previous;
}

Layout lay_out(const Paper& paper, const maze::Puzzle& puzzle, double cell,
               const Decorations& decorations) {
  MazeBlock maze = maze_block(paper, puzzle, cell, decorations);
  Layout blocks;
  if (decorations.bare) {
    blocks.push_back(std::move(maze.block));
    return blocks;
  }
  Layout below = footer(paper, decorations);
  if (decorations.previous) {
    append(below, previous_answer(paper, *decorations.previous, decorations.words));
  }
  blocks = header(paper, puzzle.recipe, decorations);
  const auto header_size = std::ssize(blocks);
  const bool has_doors = shows_doors(puzzle.recipe, decorations);
  const spec::Theme theme = decorations.pictures();
  blocks.emplace_back(has_doors ? door_strip(paper, End::start, theme.start, maze.start)
                                : margin(paper));
  blocks.push_back(std::move(maze.block));
  blocks.emplace_back(has_doors && !maze.shows_goal
                          ? door_strip(paper, End::finish, theme.goal, maze.finish)
                          : margin(paper));
  append(blocks, std::move(maze.below));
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
