#pragma once

#include "maze/puzzle.hpp"
#include "renderers/drawing/drawing.hpp"
#include "renderers/layout/paper.hpp"
#include "renderers/layout/projection.hpp"

namespace mazespool::renderers {

/// The map and the views below it, in cells.
Point walk_sheet_extent(const Paper& paper, Point map);

/// The lettered arrows on the map, and the views below it, each with a box for its letter.
Drawing walk_quiz_art(const Paper& paper, const maze::Puzzle& puzzle, const Projection& projection,
                      bool solution);

} // namespace mazespool::renderers
