#pragma once

#include "maze/classics/walk.hpp"
#include "maze/tile_map.hpp"

#include <vector>

/// The games' rules, as plain functions of state and key. A key is one of kHeadings.
namespace mazespool::cli::play {

enum class Outcome { playing, won, lost };

/// Seen from above: a step in the key's direction, unless a wall is there.
maze::Stance step_on_map(const maze::TileMap& tiles, maze::Stance stance, maze::Tile key);

/// Seen from within: up and down step forward and back, left and right turn.
maze::Stance step_in_person(const maze::TileMap& tiles, maze::Stance stance, maze::Tile key);

struct Dash {
  maze::Tile at;
  /// None until the first key.
  maze::Tile heading;
  int score = 20'000;
  Outcome outcome = Outcome::playing;
};

/// One move: the way of the key or, without one, the way of the last. There is no going left.
Dash step_dash(const maze::TileMap& field, Dash dash, maze::Tile key = {});

/// A tile takes three steps: offsets -1, 0 and +1 on the axis of travel.
struct Arcade {
  maze::Tile tile;
  maze::Tile offset;
  maze::Tile heading;
  /// The last key. The turn waits for a centre where it is open.
  maze::Tile wanted;
  std::vector<maze::Tile> dots;
};

Arcade start_arcade(const maze::TileMap& map);
Arcade step_arcade(const maze::TileMap& map, Arcade arcade);

} // namespace mazespool::cli::play
