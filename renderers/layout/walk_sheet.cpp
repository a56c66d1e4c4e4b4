#include "renderers/layout/walk_sheet.hpp"

#include "maze/classics/walk.hpp"
#include "maze/figure.hpp"
#include "renderers/layout/art.hpp"

namespace mazespool::renderers {
namespace {

/// How the views lie below the map, in widths of the map. Each has its box to its right.
struct Arrangement {
  int columns;
  double view_width;
  double box;
  /// Between a view and its box, and between rows.
  double gap;
  double column_pitch;

  [[nodiscard]] Point view_size() const {
    return maze::kViewSize * (view_width / maze::kViewSize.x);
  }
  [[nodiscard]] double row_pitch() const { return view_size().y + 2 * gap; }
};

/// A receipt is too narrow for two views side by side, and has length to spare.
Arrangement arrangement_on(const Paper& paper) {
  if (paper.is_receipt()) {
    return {1, 0.7, 0.22, 0.04, 1};
  }
  return {2, 0.36, 0.09, 0.02, 0.53};
}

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

Point walk_sheet_extent(const Paper& paper, Point map) {
  const Arrangement views = arrangement_on(paper);
  const int rows = maze::kMostArrows / views.columns;
  return {map.x, map.y + (rows * views.row_pitch() + views.gap) * map.x};
}

Drawing walk_quiz_art(const Paper& paper, const maze::Puzzle& puzzle, const Projection& projection,
                      bool solution) {
  const maze::TileMap tiles = tiles_of(puzzle);
  const maze::WalkQuiz quiz = walk_quiz(tiles, puzzle.recipe.seed);
  const Point map = extent_of(puzzle.recipe);
  const Arrangement at = arrangement_on(paper);
  const double weight = paper.wall_weight(projection.cell, puzzle.recipe);
  Layer sides{Ink::shade, 0, {}, Fill::dark};
  Layer fronts{Ink::shade, 0, {}, Fill::light};
  Layer arrows{Ink::art, weight * 0.7};
  Layer views{Ink::wall, weight * 0.5};
  Layer answers{Ink::route, weight};
  for (int i = 0; i < std::ssize(quiz.arrows); ++i) {
    add_arrow(quiz.arrows[i], i, arrows.lines);
    const maze::Tile place{i % at.columns, i / at.columns};
    const Point offset{place.x * at.column_pitch, 2 * at.gap + place.y * at.row_pitch()};
    const Point corner = Point{0, map.y} + offset * map.x;
    const Point view = at.view_size() * map.x;
    const double scale = view.x / maze::kViewSize.x;
    const maze::Stance stance = quiz.arrows[quiz.answers[i]];
    const maze::WallFaces faces = wall_faces(tiles, stance);
    sides.lines.add(faces.sides, scale, corner);
    fronts.lines.add(faces.fronts, scale, corner);
    views.lines.add({first_person_view(tiles, stance)}, scale, corner);
    views.lines.add_frame(corner, view);
    const double side = at.box * map.x;
    const Point box = corner + Point{view.x + at.gap * map.x, (view.y - side) / 2};
    arrows.lines.add_frame(box, {side, side});
    if (solution) {
      add_letter(quiz.answers[i], box + Point{side, side} * 0.5, side * 0.6, answers.lines);
    }
  }
  Drawing drawing{sides, fronts, arrows, views, answers};
  for (Layer& layer : drawing) {
    layer.lines = projection.from_figure(std::move(layer.lines));
  }
  return drawing;
}

} // namespace mazespool::renderers
