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

/// A layout at its place on a page.
struct Placed {
  Paper paper;
  Layout layout;
  Point corner;
  /// The part of the page that shows it, if not all.
  std::optional<Box> window;
};

/// What goes on one piece of paper: most often one layout.
using LaidOutPage = std::vector<Placed>;

/// What goes around a maze.
struct Decorations {
  bool bare = false;
  bool solution = false;
  /// One of several answers on a page, with no more than a heading and its code.
  bool in_key = false;
  /// If empty, the kind of maze gives one.
  std::string heading;
  /// A second line, if any.
  std::string greeting;
  int stars = 0;
  /// Stands before the task, unless it is 0.
  int number = 0;
  std::string theme{spec::kNoTheme};
  Words words;
  Date date;
  spec::Trimmings trimmings;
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
