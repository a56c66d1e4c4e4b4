#include "renderers/layout/maze_block.hpp"

#include "maze/kinds.hpp"
#include "maze/woven.hpp"
#include "renderers/layout/art.hpp"
#include "renderers/layout/quest_art.hpp"
#include "renderers/layout/route_art.hpp"
#include "renderers/layout/scenery.hpp"
#include "renderers/layout/walk_sheet.hpp"

#include <numeric>

namespace mazespool::renderers {
namespace {

using Sign = TypedMaze::Sign;

double left_edge(const Paper& paper, double width, bool bare) {
  if (bare) {
    return 0;
  }
  const double grain = paper.metrics.margin_step;
  const double room = paper.is_receipt() ? paper.model.width.value : paper.size.x;
  return std::floor(std::max(room - width, 0.0) / 2 / grain) * grain;
}

std::vector<std::pair<maze::Tile, Sign>> dots_of(const maze::Puzzle& puzzle) {
  std::vector<std::pair<maze::Tile, Sign>> dots;
  const auto add = [&](auto places, Sign sign) {
    if (places != nullptr) {
      for (const maze::Tile tile : places(*puzzle.source_tiles)) {
        dots.emplace_back(tile, sign);
      }
    }
  };
  add(traits_of(puzzle.recipe.kind).dots, Sign::dot);
  add(traits_of(puzzle.recipe.kind).big_dots, Sign::big_dot);
  return dots;
}

MazeBlock typed_block(const Paper& paper, const maze::Puzzle& puzzle, double cell, bool solution,
                      bool bare) {
  TypedMaze maze{.tiles = tiles_of(puzzle), .hollow = traits_of(puzzle.recipe.kind).hollow_walls};
  const double tile = cell / 2;
  maze.left = left_edge(paper, maze.tiles.width() * tile, bare);
  if (!bare) {
    maze.signs = dots_of(puzzle);
  }
  if (solution) {
    std::vector<std::pair<maze::Tile, Sign>> route;
    for (const maze::Tile step : route_tiles(puzzle)) {
      route.emplace_back(step, Sign::route);
    }
    const auto big_dots =
        std::ranges::find(maze.signs, Sign::big_dot, &std::pair<maze::Tile, Sign>::second);
    maze.signs.insert(big_dots, route.begin(), route.end());
  }
  const auto mark = [&](maze::Tile at, Sign sign) {
    const bool at_edge = sign == Sign::start ? starts_at_top(puzzle) : finishes_at_bottom(puzzle);
    if (!at_edge && !bare) {
      maze.signs.emplace_back(at, sign);
    }
    return maze::Mark{{maze.left + (at.x + 0.5) * tile, 0}, at_edge};
  };
  const maze::Mark start = mark(maze.tiles.start, Sign::start);
  const maze::Mark finish = mark(maze.tiles.finish, Sign::finish);
  return {std::move(maze), start, finish};
}

/// Of hexagons and triangles, whose columns are no whole number of dots.
constexpr double kMostWidening = 1.015;

/// The slight stretch that lets the columns fall on the same places of the characters most often.
double widening(const Paper& paper, const maze::Recipe& recipe, double cell) {
  constexpr double kLeastWidening = 0.94;
  if (!repeats_pieces(paper, recipe) || recipe.shape == maze::Shape::square) {
    return 1;
  }
  const auto width_of = [&](int columns) {
    return maze::extent_of({.shape = recipe.shape, .size = {columns, 2}}).x;
  };
  // The lattice repeats after two columns.
  const double exact = (width_of(4) - width_of(2)) * cell / paper.millimetres(Dots(1));
  int best = static_cast<int>(exact * kMostWidening);
  for (int dots = best; dots >= exact * kLeastWidening; --dots) {
    if (std::lcm(dots, kGlyphWidth.value) < std::lcm(best, kGlyphWidth.value)) {
      best = dots;
    }
  }
  return best / exact;
}

/// Dots to collect, and letters at ends that are no doors, in a maze that began as tiles.
Drawing tile_signs(const maze::Puzzle& puzzle, const maze::Figure& figure, maze::Walls walls,
                   const Projection& projection) {
  const double size = walls == maze::Walls::outline ? 0.36 : 0.56;
  Lines letters;
  Lines dots;
  for (const auto& [mark, letter] : {std::pair{figure.start, 'S'}, {figure.finish, 'E'}}) {
    if (!mark.at_edge) {
      const Point corner = mark.at - Point{size, size} * 0.5;
      letters.add(letter_art(letter), size,
                  {std::clamp(corner.x, 0.05, figure.size.x - size - 0.05),
                   std::clamp(corner.y, 0.05, figure.size.y - size - 0.05)});
    }
  }
  for (const auto& [tile, sign] : dots_of(puzzle)) {
    const Point at = tile_centre(tile, walls);
    const Point from_start = at - figure.start.at;
    if (std::abs(from_start.x) + std::abs(from_start.y) > size) {
      dots.add(Arc{at, size * (sign == Sign::big_dot ? 0.45 : 0.1)});
    }
  }
  return {{Ink::art, 0.02 * projection.cell, projection.from_figure(dots), Fill::solid},
          {Ink::art, size / 6 * projection.cell, projection.from_figure(letters)}};
}

Layer woven_shade(const Paper& paper, const maze::Maze& maze, const Projection& projection) {
  // Hatching the narrow gaps would double the time of the plot.
  if (paper.model.draws_with_pen()) {
    return {Ink::shade, 0, projection.from_grid(woven_spines(maze))};
  }
  return {Ink::shade, 0, projection.from_grid(woven_gaps(maze)), Fill::dark};
}

/// All that lies beneath the walls, the route and the quest.
Drawing backdrop(const Paper& paper, const maze::Puzzle& puzzle, const maze::Figure& figure,
                 const Projection& projection, const Decorations& decorations) {
  Drawing drawing;
  if (puzzle.recipe.weave != 0) {
    drawing.push_back(woven_shade(paper, puzzle.maze, projection));
  }
  if (decorations.bare) {
    return drawing;
  }
  if (puzzle.recipe.masked() && paper.style != spec::Style::outline) {
    append(drawing, shaded_outside(puzzle, projection, figure.size));
  }
  append(drawing, scenery(paper, puzzle, projection, decorations.pictures().goal));
  return drawing;
}

MazeBlock drawn_block(const Paper& paper, const maze::Puzzle& puzzle, double cell,
                      const Decorations& decorations) {
  const maze::Walls walls =
      paper.style == spec::Style::outline ? maze::Walls::outline : maze::Walls::centre;
  const bool has_quiz = traits_of(puzzle.recipe.kind).has_quiz;
  const double weight = paper.wall_weight(cell, puzzle.recipe);
  maze::Figure figure = figure_of(puzzle, walls, decorations.solution && !has_quiz);
  const Projection projection{
      cell, widening(paper, puzzle.recipe, cell), {weight / 2, weight / 2}, figure.grid_origin};
  const QuestArt quest(paper, puzzle, cell, decorations.solution);
  const std::vector<Point> places = quest.places(projection);
  Picture picture{.drawing = backdrop(paper, puzzle, figure, projection, decorations)};
  const Lines route = projection.from_figure(std::move(figure.route));
  append(picture.drawing, route_art(paper, route, cell, {places, quest.token_radius()}));
  picture.drawing.push_back({Ink::wall, weight, projection.from_figure(std::move(figure.walls))});
  append(picture.drawing, quest.in_maze(projection));
  if (has_quiz) {
    append(picture.drawing, walk_quiz_art(paper, puzzle, projection, decorations.solution));
    figure.size = walk_sheet_extent(paper, figure.size);
  } else if (puzzle.source_tiles && !decorations.bare) {
    append(picture.drawing, tile_signs(puzzle, figure, walls, projection));
  }
  picture.size = projection.from_figure(figure.size) + projection.inset;
  picture.left = left_edge(paper, picture.size.x, decorations.bare);
  const auto on_paper = [&, left = picture.left](maze::Mark mark) {
    return maze::Mark{projection.from_figure(mark.at) + Point{left, 0}, mark.at_edge};
  };
  return {std::move(picture), on_paper(figure.start), on_paper(figure.finish),
          puzzle.maze.goal_clearing() != nullptr, quest.below_maze()};
}

} // namespace

bool repeats_pieces(const Paper& paper, const maze::Recipe& recipe) {
  return paper.style == spec::Style::fine && recipe.shape != maze::Shape::circle &&
         !traits_of(recipe.kind).has_quiz;
}

Point block_extent(const Paper& paper, const maze::Recipe& recipe) {
  Point extent = maze::extent_of(recipe);
  if (traits_of(recipe.kind).has_quiz) {
    return walk_sheet_extent(paper, extent);
  }
  if (paper.is_typed() || paper.style == spec::Style::outline) {
    extent = extent + Point{0.5, 0.5};
  }
  if (repeats_pieces(paper, recipe) && recipe.shape != maze::Shape::square) {
    extent.x *= kMostWidening;
  }
  extent.y *= paper.cell_aspect();
  return extent;
}

MazeBlock maze_block(const Paper& paper, const maze::Puzzle& puzzle, double cell,
                     const Decorations& decorations) {
  if (paper.is_typed()) {
    return typed_block(paper, puzzle, cell, decorations.solution, decorations.bare);
  }
  return drawn_block(paper, puzzle, cell, decorations);
}

} // namespace mazespool::renderers
