#pragma once

#include "maze/puzzle.hpp"
#include "renderers/drawing/drawing.hpp"

namespace mazespool::renderers {

/// The map and the views below it, in cells.
Point walk_sheet_extent(Point map);

/// Adds the lettered arrows to the map, and the views below it, each with a box for its letter.
/// Lengths are in cells.
void add_walk_quiz(const maze::Puzzle& puzzle, bool solution, double weight, Drawing& drawing);

} // namespace mazespool::renderers
