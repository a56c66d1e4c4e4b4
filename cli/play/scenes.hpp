#pragma once

#include "cli/play/frame.hpp"
#include "maze/classics/walk.hpp"

#include <string_view>

namespace mazespool::cli::play {

/// Draws a tile map, two columns to a tile, on a frame from column `left` on. A map that is too
/// large scrolls to keep `focus` in the middle.
class MapScene {
public:
  MapScene(Frame& frame, const maze::TileMap& tiles, maze::Tile focus, int left = 0);

  /// Puts up to two letters on a tile, or `shift` columns beside it.
  void mark(maze::Tile tile, std::u32string_view letters, Colour colour, int shift = 0) const;

private:
  Frame& frame_;
  int left_;
  /// The column and row of tile 0, 0.
  maze::Tile origin_;
};

/// Draws the first-person view on the left of the frame, and returns the columns that it took.
int draw_view(Frame& frame, const maze::TileMap& tiles, maze::Stance stance);

/// The finish flag: a chessboard that has slid left by `step` eighths of a column.
void draw_flag(Frame& frame, int step);

} // namespace mazespool::cli::play
