#pragma once

#include "maze/classics/walk.hpp"
#include "maze/tile_map.hpp"

#include <vector>

/// The games' rules, as plain functions of state and key. A key is one of kHeadings.
namespace mazespool::play {

enum class Outcome { playing, won, lost };

/// Seen from above: a step in the key's direction, unless a wall is there.
Stance step_on_map(const TileMap& tiles, Stance stance, Tile key);

/// Seen from within: up and down step forward and back, left and right turn.
Stance step_in_person(const TileMap& tiles, Stance stance, Tile key);

struct Dash {
  Tile at;
  /// None until the first key.
  Tile heading;
  int score = 20'000;
  Outcome outcome = Outcome::playing;
};

/// One move: the way of the key or, without one, the way of the last. There is no going left.
Dash step_dash(const TileMap& field, Dash dash, Tile key = {});

/// A tile takes three steps: offsets -1, 0 and +1 on the axis of travel.
struct Arcade {
  Tile tile;
  Tile offset;
  Tile heading;
  /// The last key. The turn waits for a centre where it is open.
  Tile wanted;
  std::vector<Tile> dots;
};

Arcade start_arcade(const TileMap& map);
Arcade step_arcade(const TileMap& map, Arcade arcade);

} // namespace mazespool::play
