#pragma once

#include "base/text.hpp"
#include "maze/recipe.hpp"

#include <string_view>
#include <vector>

namespace mazespool::maze {

/// What sets one kind of puzzle apart. The defaults are those of an ordinary maze.
struct KindTraits {
  // Its sizes.

  /// Empty where the shape decides.
  std::optional<Size> smallest;
  /// Empty where it fills the paper.
  std::optional<Size> usual;
  /// The usual size is the only one.
  bool one_size = false;
  bool equal_sides = false;
  /// How many cells suit a level at which an ordinary maze has `ordinary`.
  int (*cells_at_level)(int level, int ordinary) = [](int, int ordinary) { return ordinary; };

  // How it is built and answered.

  /// Takes any shape, mask and bridges, and is measured against a level.
  bool free_form = true;
  /// For a kind that is drawn as tiles, an even number across, and not carved by an algorithm.
  TileMap (*make_tiles)(const Recipe&) = nullptr;
  /// Things to collect, and those among them that the answer must pass. Both may be null.
  std::vector<Tile> (*dots)(const TileMap&) = nullptr;
  std::vector<Tile> (*big_dots)(const TileMap&) = nullptr;
  /// Played from left to right, though on paper it runs down the roll.
  bool played_sideways = false;

  // Its sheet.

  std::string_view heading = translatable("Maze time!");
  /// Empty where the theme says what to do.
  std::string_view task;
  /// The theme's pictures stand at the start and the finish.
  bool has_doors = true;
  /// Thick walls are drawn as their outlines.
  bool hollow_walls = false;
  /// Views from within, to be matched with arrows on the map, take the place of a route.
  bool has_quiz = false;
};

const KindTraits& traits_of(Kind kind);

} // namespace mazespool::maze
