#pragma once

#include "base/refusal.hpp"
#include "renderers/layout/paper.hpp"

namespace mazespool::renderers {

/// What a roll's maze stays within unless its size is asked for, so that the sheet is about 30 cm.
inline constexpr double kHandyLength = 255;
/// A word needs its length, or its letters would be too small.
inline constexpr double kLongestWordOnRoll = 450;
inline constexpr double kUsualCell = 7;

/// The space that is left for the maze itself. Lengths are in millimetres.
struct MazeArea {
  Paper paper;
  double length = kEndless;
  std::optional<double> asked_cell;
  /// An answer is only read, not drawn in, so it may be finer.
  bool is_answer = false;
  /// Such as "kitchen (tm-t88v)".
  std::string where;
};

/// How long a maze may get unless its size is asked for: all of a page, but not all of a roll.
double handy_length(const MazeArea& area);

/// The cell of a character style, or the one that was asked for. Throws Refusal if they differ.
std::optional<double> settled_cell(const MazeArea& area);

/// The cell nearest to `cell` that the device draws well.
double nearest_cell(const MazeArea& area, const maze::Recipe& recipe, double cell);

/// The cell that a maze of this size gets; empty if it does not fit.
std::optional<double> fit_cell(const MazeArea& area, const maze::Recipe& recipe);

/// Throws Refusal if the sheet would be too long, or have too many cells.
void check_length(const Paper& paper, const maze::Recipe& recipe, double cell);

/// Says why the maze does not fit, and names the largest that does. `other` is the room in another
/// style, if one would do better.
Refusal does_not_fit(const MazeArea& area, const maze::Recipe& recipe,
                     const std::optional<MazeArea>& other);

} // namespace mazespool::renderers
