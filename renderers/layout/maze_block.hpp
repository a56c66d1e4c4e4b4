#pragma once

#include "maze/figure.hpp"
#include "renderers/layout/layout.hpp"

namespace mazespool::renderers {

/// A maze as it goes on a sheet, with its marks in millimetres from the paper's left edge.
struct MazeBlock {
  Block block;
  maze::Mark start;
  maze::Mark finish;
  /// Whether the goal's picture is within the block.
  bool shows_goal = false;
  /// What its quest needs below it.
  Layout below;
};

/// Whether the maze is a lattice that is printed as custom characters. With cells of whole
/// characters the pieces repeat, so a few of them serve the whole maze.
bool repeats_pieces(const Paper& paper, const maze::Recipe& recipe);

/// What the block of this maze covers in this style, in cells, without the width of its lines.
Point block_extent(const Paper& paper, const maze::Recipe& recipe);

/// Centred, or if bare at the left edge and with no dots, marks or scenery.
MazeBlock maze_block(const Paper& paper, const maze::Puzzle& puzzle, double cell,
                     const Decorations& decorations);

} // namespace mazespool::renderers
