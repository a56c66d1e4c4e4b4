#include "renderers/layout/scenery.hpp"

#include "maze/mask.hpp"
#include "maze/surroundings.hpp"
#include "renderers/drawing/sketch.hpp"
#include "renderers/layout/label.hpp"
#include "renderers/layout/theme_picture.hpp"

namespace mazespool::renderers {
namespace {

using Use = maze::Clearing::Use;

/// Sketches of lines, and of solid parts on top, in a box 100 wide.
struct FeatureArt {
  /// Height over width.
  double aspect = 1;
  std::string_view lines;
  std::string_view solid;
};

FeatureArt art_of(Use use) {
  switch (use) {
  case Use::goal:
    return {};
  case Use::eye:
    return {1, "M0 54 C14 -4 86 -4 100 54 C86 102 14 102 0 54",
            "M50 14 C72 30 72 72 50 88 C28 72 28 30 50 14"};
  case Use::nose:
    return {0.58,
            "M50 20 L50 34 C48 56 30 56 26 44 M50 34 C52 56 70 56 74 44 "
            "M30 20 L0 8 M30 27 L0 27 M22 34 L0 46 M70 20 L100 8 M70 27 L100 27 M78 34 L100 46",
            "M37 3 L63 3 50 22 Z"};
  case Use::window:
    return {1, "M4 4 L96 4 96 96 4 96 Z M50 4 L50 96 M4 50 L96 50", ""};
  case Use::door:
    return {1, "M16 100 L16 36 C16 -10 84 -10 84 36 L84 100 Z", "O70 60 5"};
  }
  no_such_case();
}

constexpr double kMargin = 0.08;

/// `art` lies in a box 1 wide, which goes into `room` with a margin.
Lines within(Lines art, const Box& room, const Projection& projection) {
  const Point corner = projection.from_grid(room.least + room.size() * kMargin);
  art.place(room.size().x * (1 - 2 * kMargin) * projection.cell * projection.widening, corner);
  return art;
}

Layer goal_within(const Paper& paper, std::string_view goal, const Box& room,
                  const Projection& projection) {
  const double side = room.size().x * (1 - 2 * kMargin) * projection.cell * projection.widening;
  const Point middle = projection.from_grid((room.least + room.most) * 0.5);
  return theme_picture(paper, goal, middle - picture_size(paper, goal) * (side / 2), side);
}

/// A mask that has no clearings for its features gets them as shadows beneath its walls.
Drawing faint_features(const maze::Recipe& recipe, const Projection& projection) {
  Box box{{}, extent_of(recipe)};
  if (recipe.shape == maze::Shape::circle) {
    const Point margin = box.most * ((1 - 1 / std::numbers::sqrt2) / 2);
    box = {margin, box.most - margin};
  }
  Layer shadows{Ink::shade, 0, {}, Fill::dark};
  for (const auto& [use, corner, size] : features_of(recipe.mask)) {
    if (use != Use::eye && use != Use::nose) {
      continue;
    }
    const Point middle{(corner.x + size.x / 2.0) * box.size().x / 100,
                       (corner.y + size.y / 2.0) * box.size().y / 100};
    const double width = std::min(box.size().x, box.size().y) * size.x / 100;
    const FeatureArt art = art_of(use);
    const Point half = Point{width, width * art.aspect} * 0.6;
    const Box room{box.least + middle - half, box.least + middle + half};
    shadows.lines.add(within(sketch(art.solid), room, projection));
    if (use == Use::eye) {
      shadows.lines.add(within(sketch(art.lines), room, projection));
    }
  }
  return {shadows};
}

} // namespace

Drawing shaded_outside(const maze::Puzzle& puzzle, const Projection& projection, Point size) {
  const maze::Maze& maze = puzzle.maze;
  std::vector<maze::Cell> within_rim = maze.cells.list();
  for (const maze::Clearing& clearing : maze.clearings) {
    append(within_rim, clearing.cells);
  }
  Lines frame;
  frame.add_frame({}, size);
  Lines outside = projection.from_figure(frame);
  outside.add(projection.from_grid(loops_around(maze, within_rim)));
  const Lines causeways = loops_around(maze, causeways_of(maze, puzzle.recipe));
  // Left white, a causeway would look like a stroke of a letter.
  return {{Ink::shade, 0, outside, causeways.empty() ? Fill::light : Fill::dark},
          {Ink::shade, 0, projection.from_grid(causeways), Fill::light}};
}

Drawing scenery(const Paper& paper, const maze::Puzzle& puzzle, const Projection& projection,
                std::string_view goal) {
  Drawing drawing;
  if (puzzle.recipe.mask != maze::Mask::none && !puzzle.recipe.features) {
    drawing = faint_features(puzzle.recipe, projection);
  }
  // The thick walls of that style take a quarter of a cell from each side.
  const Point thick = paper.style == spec::Style::outline ? Point{0.25, 0.25} : Point{};
  for (const maze::Clearing& clearing : puzzle.maze.clearings) {
    const FeatureArt art = art_of(clearing.use);
    Box room = room_in(puzzle.maze, clearing, art.aspect);
    room = {room.least + thick, room.most - thick};
    const double weight = art_weight(paper, room.size().x * projection.cell);
    if (clearing.use == Use::goal) {
      drawing.push_back(goal_within(paper, goal, room, projection));
      continue;
    }
    drawing.push_back({Ink::art, weight, within(sketch(art.lines), room, projection)});
    drawing.push_back({Ink::art, weight, within(sketch(art.solid), room, projection), Fill::solid});
  }
  return drawing;
}

} // namespace mazespool::renderers
