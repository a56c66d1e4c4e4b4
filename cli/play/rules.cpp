#include "cli/play/rules.hpp"

#include "maze/classics/arcade.hpp"

#include <cstdlib>

namespace mazespool::cli::play {
namespace {

constexpr int kMoveCost = 50;
constexpr int kBarrierCost = 673;

/// The tunnel leads from one side to the other.
maze::Tile beside(const maze::TileMap& map, maze::Tile tile, maze::Tile heading) {
  return {(tile.x + heading.x + map.width()) % map.width(), tile.y + heading.y};
}

bool may_go(const maze::TileMap& map, maze::Tile tile, maze::Tile heading) {
  const maze::Tile next = beside(map, tile, heading);
  return heading != maze::Tile{} && map.open(next) && !in_arcade_pen(next);
}

} // namespace

maze::Stance step_on_map(const maze::TileMap& tiles, maze::Stance stance, maze::Tile key) {
  return {tiles.open(stance.tile + key) ? stance.tile + key : stance.tile, key};
}

maze::Stance step_in_person(const maze::TileMap& tiles, maze::Stance stance, maze::Tile key) {
  const auto [tile, heading] = stance;
  if (key.x != 0) {
    return {tile, maze::Tile{-heading.y, heading.x} * key.x};
  }
  return {step_on_map(tiles, stance, heading * -key.y).tile, heading};
}

Dash step_dash(const maze::TileMap& field, Dash dash, maze::Tile key) {
  dash.heading = key == maze::Tile{} || key == maze::kLeft ? dash.heading : key;
  if (dash.outcome != Outcome::playing || dash.heading == maze::Tile{}) {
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

Arcade start_arcade(const maze::TileMap& map) {
  return {.tile = map.start, .dots = arcade_dots(map)};
}

Arcade step_arcade(const maze::TileMap& map, Arcade arcade) {
  if (arcade.offset == maze::Tile{}) {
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
  if (arcade.offset == maze::Tile{}) {
    std::erase(arcade.dots, arcade.tile);
  }
  return arcade;
}

} // namespace mazespool::cli::play
