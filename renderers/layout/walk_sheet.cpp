#include "renderers/layout/walk_sheet.hpp"

#include "maze/classics/walk.hpp"
#include "maze/figure.hpp"
#include "renderers/layout/art.hpp"

namespace mazespool::renderers {
namespace {

// In widths of the map.
constexpr double kGap = 0.04;
constexpr double kViewWidth = (1 - kGap) / 2;
constexpr double kViewHeight = kViewWidth * maze::kViewSize.y / maze::kViewSize.x;
constexpr double kAnswerBox = 0.11;
constexpr double kRowHeight = kGap + kViewHeight + kAnswerBox;

void add_letter(int arrow, Point centre, double size, Lines& lines) {
  lines.add(letter_art(static_cast<char>('A' + arrow)), size, centre - Point{size, size} * 0.5);
}

void add_arrow(maze::Stance stance, int arrow, Lines& lines) {
  const Point centre = tile_centre(stance.tile, maze::Walls::centre);
  const Point ahead{1.0 * stance.heading.x, 1.0 * stance.heading.y};
  const Point aside{ahead.y, ahead.x};
  const Point tip = centre + ahead * 0.42;
  const Point barbs = centre + ahead * 0.26;
  lines.add(Segment{centre + ahead * 0.1, tip});
  lines.add_path(std::array{barbs + aside * 0.15, tip, barbs - aside * 0.15});
  add_letter(arrow, centre - ahead * 0.14, 0.36, lines);
}

} // namespace

Point walk_sheet_extent(Point map) {
  return {map.x, map.y + 2 * kRowHeight * map.x};
}

void add_walk_quiz(const maze::Puzzle& puzzle, bool solution, double weight, Drawing& drawing) {
  const maze::TileMap tiles = tiles_of(puzzle);
  const maze::WalkQuiz quiz = walk_quiz(tiles, puzzle.recipe.seed);
  const Point map = extent_of(puzzle.recipe);
  Layer arrows{Ink::art, weight * 0.7};
  Layer views{Ink::wall, weight * 0.5};
  Layer answers{Ink::route, weight};
  for (int i = 0; i < std::ssize(quiz.arrows); ++i) {
    add_arrow(quiz.arrows[i], i, arrows.lines);
    const maze::Tile place{i % 2, i / 2};
    const Point corner =
        Point{0, map.y} + Point{place.x * (kViewWidth + kGap), kGap + place.y * kRowHeight} * map.x;
    const Point box = corner + Point{(kViewWidth - kAnswerBox) / 2, kViewHeight} * map.x;
    const double side = kAnswerBox * map.x;
    views.lines.add_frame(corner, Point{kViewWidth, kViewHeight} * map.x);
    views.lines.add({first_person_view(tiles, quiz.arrows[quiz.answers[i]])},
                    kViewWidth * map.x / maze::kViewSize.x, corner);
    views.lines.add_path(
        std::array{box, box + Point{0, side}, box + Point{side, side}, box + Point{side, 0}});
    if (solution) {
      add_letter(quiz.answers[i], box + Point{side, side} * 0.5, side * 0.6, answers.lines);
    }
  }
  drawing.insert(drawing.end(), {arrows, views, answers});
}

} // namespace mazespool::renderers
