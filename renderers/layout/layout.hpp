#pragma once

#include "maze/puzzle.hpp"
#include "renderers/drawing/drawing.hpp"
#include "renderers/layout/paper.hpp"

#include <string>
#include <variant>

namespace mazespool {

/// Centred text. Off a receipt it shrinks to stay within `height`.
struct Caption {
  std::string text;
  bool heading = false;
  double height = 0;
};

/// The drawing's origin lies `left` from the paper's left edge.
struct Picture {
  double left = 0;
  Point size;
  Drawing drawing;
};

/// A maze for the character styles.
struct TypedMaze {
  enum class Sign { route, dot, big_dot, start, finish };

  double left = 0;
  TileMap tiles;
  bool hollow = false;
  /// Later signs cover earlier ones.
  std::vector<std::pair<Tile, Sign>> signs;
};

/// A sheet is blocks, one below the other. Lengths are in millimetres.
using Block = std::variant<Caption, Picture, TypedMaze>;
using Layout = std::vector<Block>;

/// What goes around a maze.
struct Trimmings {
  bool bare = false;
  bool solution = false;
  /// If empty, the kind of maze gives one.
  std::string heading;
  /// A second line, if any.
  std::string greeting;
  int stars = 0;
  /// Its place in a book; 0 for a maze on its own.
  int number = 0;
  std::optional<Theme> theme;
  std::string date;
  /// "Code ..." or "Job ...".
  std::string label;
  /// A maze to show small, with its answer.
  std::optional<Recipe> previous;
};

/// How much of the paper's length is not the maze's.
double trimmings_height(const Paper& paper, const Trimmings& trimmings);

Layout lay_out(const Paper& paper, const Puzzle& puzzle, double cell, const Trimmings& trimmings);

/// Of a caption or a picture.
double height_of(const Block& block);

} // namespace mazespool
