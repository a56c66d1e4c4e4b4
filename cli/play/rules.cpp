#include "cli/play/rules.hpp"

#include "maze/classics/arcade.hpp"

#include <cstdlib>

namespace mazespool::play {
namespace {

constexpr int kMoveCost = 50;
constexpr int kBarrierCost = 673;

/// The tunnel leads from one side to the other.
Tile beside(const TileMap& map, Tile tile, Tile heading) {
  return {(tile.x + heading.x + map.width()) % map.width(), tile.y + heading.y};
}

bool may_go(const TileMap& map, Tile tile, Tile heading) {
  const Tile next = beside(map, tile, heading);
  return heading != Tile{} && map.open(next) && !in_arcade_pen(next);
}

} // namespace

Stance step_on_map(const TileMap& tiles, Stance stance, Tile key) {
  return {tiles.open(stance.tile + key) ? stance.tile + key : stance.tile, key};
}

Stance step_in_person(const TileMap& tiles, Stance stance, Tile key) {
  const auto [tile, heading] = stance;
  if (key.x != 0) {
    return {tile, Tile{-heading.y, heading.x} * key.x};
  }
  return {step_on_map(tiles, stance, heading * -key.y).tile, heading};
}

Dash step_dash(const TileMap& field, Dash dash, Tile key) {
  dash.heading = key == Tile{} || key == kLeft ? dash.heading : key;
  if (dash.outcome != Outcome::playing || dash.heading == Tile{}) {
    return dash;
  }
  dash.at = dash.at + dash.heading;
  dash.score -= kMoveCost;
  if (dash.at.x >= field.width()) {
    dash.outcome = Outcome::won;
  } else if (!field.contains(dash.at)) {
    dash.score /= 3;
    dash.outcome = Outcome::lost;
  } else if (field.wall(dash.at) && !field.on_border(dash.at)) {
    dash.score -= kBarrierCost;
  }
  return dash;
}

Arcade start_arcade(const TileMap& map) {
  return {.tile = map.start, .dots = arcade_dots(map)};
}

Arcade step_arcade(const TileMap& map, Arcade arcade) {
  if (arcade.offset == Tile{}) {
    if (may_go(map, arcade.tile, arcade.wanted)) {
      arcade.heading = arcade.wanted;
    }
    if (!may_go(map, arcade.tile, arcade.heading)) {
      return arcade;
    }
  }
  arcade.offset = arcade.offset + arcade.heading;
  if (std::abs(arcade.offset.x + arcade.offset.y) > 1) {
    arcade.tile = beside(map, arcade.tile, arcade.heading);
    arcade.offset = arcade.heading * -1;
  }
  if (arcade.offset == Tile{}) {
    std::erase(arcade.dots, arcade.tile);
  }
  return arcade;
}

} // namespace mazespool::play
