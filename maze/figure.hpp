#pragma once

#include "base/geometry.hpp"
#include "maze/puzzle.hpp"

namespace mazespool::maze {

/// A start or a finish.
struct Mark {
  Point at;
  /// Whether it is a door in the top edge (the start) or the bottom edge (the finish).
  bool at_edge = true;
};

/// A maze as line art, in cells, with its top left corner at the origin.
struct Figure {
  Point size;
  /// Cut at every junction, and nowhere longer than about a cell.
  Lines walls;
  /// Empty unless asked for. It runs on under a bridge without being drawn there.
  Lines route;
  /// Where the origin of the maze's grid lies.
  Point grid_origin;
  Mark start;
  Mark finish;
};

enum class Walls {
  /// One line along the middle of each wall.
  centre,
  /// Each edge between a wall tile and an open one; needs Recipe::has_tiles().
  outline
};

Figure figure_of(const Puzzle& puzzle, Walls walls, bool with_route);

/// Where a tile's centre lies in the figure of an unmasked maze.
Point tile_centre(Tile tile, Walls walls);

} // namespace mazespool::maze
