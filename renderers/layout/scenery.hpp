#pragma once

#include "maze/puzzle.hpp"
#include "renderers/drawing/drawing.hpp"
#include "renderers/layout/paper.hpp"
#include "renderers/layout/projection.hpp"

namespace mazespool::renderers {

/// Shades all of the figure's box, `size` cells large, that is outside the maze's mask, and more
/// lightly the causeways between its islands.
Drawing shaded_outside(const maze::Puzzle& puzzle, const Projection& projection, Point size);

/// What stands in the maze's clearings: the goal, a cat's face, a house's windows.
Drawing scenery(const Paper& paper, const maze::Puzzle& puzzle, const Projection& projection,
                std::string_view goal);

} // namespace mazespool::renderers
