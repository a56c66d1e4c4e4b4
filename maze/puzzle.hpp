#pragma once

#include "maze/maze.hpp"
#include "maze/recipe.hpp"

#include <optional>
#include <vector>

namespace mazespool::maze {

/// A recipe, carried out.
struct Puzzle {
  Recipe recipe;
  /// Of a maze that began as tiles (imported, arcade, dash), each open tile is a cell here.
  Maze maze;
  std::optional<TileMap> source_tiles;
};

/// The recipe has passed check_combination and check_size.
Puzzle build(const Recipe& recipe);

/// From the first wall's centre to the last one's, in cells, with no mask taken into account.
Point extent_of(const Recipe& recipe);

/// Whether the start is a door in the top edge, and the finish one in the bottom edge.
bool starts_at_top(const Puzzle& puzzle);
bool finishes_at_bottom(const Puzzle& puzzle);

/// Equal for equal mazes.
std::uint64_t fingerprint(const Puzzle& puzzle);

/// The answer as cells of `puzzle.maze`. It passes all that is to be collected.
std::vector<Cell> answer_route(const Puzzle& puzzle);

// These need Recipe::has_tiles().

TileMap tiles_of(const Puzzle& puzzle);
/// They refer to `puzzle`.
TileRows tile_rows_of(const Puzzle& puzzle);

/// The answer, from the tile map's start to its finish.
std::vector<Tile> route_tiles(const Puzzle& puzzle);

/// Each open tile of the maze, in the order in which it was made.
std::vector<Tile> carving_order(const Recipe& recipe);

} // namespace mazespool::maze
