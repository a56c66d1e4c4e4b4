#pragma once

#include "maze/puzzle.hpp"
#include "renderers/drawing/drawing.hpp"
#include "renderers/layout/paper.hpp"
#include "renderers/spec/themes.hpp"
#include "renderers/translations/words.hpp"

#include <string>
#include <variant>

namespace mazespool::renderers {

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
  maze::TileMap tiles;
  bool hollow = false;
  /// Later signs cover earlier ones.
  std::vector<std::pair<maze::Tile, Sign>> signs;
};

/// A sheet is blocks, one below the other. Lengths are in millimetres.
using Block = std::variant<Caption, Picture, TypedMaze>;
using Layout = std::vector<Block>;

/// What goes around a maze.
struct Decorations {
  bool bare = false;
  bool solution = false;
  /// If empty, the kind of maze gives one.
  std::string heading;
  /// A second line, if any.
  std::string greeting;
  int stars = 0;
  /// Its place in a book; 0 for a maze on its own.
  int number = 0;
  std::string theme{spec::kNoTheme};
  Words words;
  Date date;
  /// "Code ..." or "Job ...".
  std::string label;
  /// A maze to show small, with its answer.
  std::optional<maze::Recipe> previous;

  [[nodiscard]] spec::Theme pictures() const { return spec::find_theme(theme).value(); }
};

/// How much of the paper's length is not the maze's.
double decorations_height(const Paper& paper, const maze::Recipe& recipe,
                          const Decorations& decorations);

Layout lay_out(const Paper& paper, const maze::Puzzle& puzzle, double cell,
               const Decorations& decorations);

/// Of a caption or a picture.
double height_of(const Block& block);

} // namespace mazespool::renderers
