#pragma once

#include "renderers/choice/outlines.hpp"

namespace mazespool::renderers {

/// Unless its size is asked for, no maze has fewer cells either way.
inline constexpr int kNarrowest = 5;

/// Fills the width in cells of about 7 mm, and is half as long again where there is room.
maze::Size usual_size(const MazeArea& area, maze::Recipe recipe,
                      const std::optional<Outline>& outline);

/// A size, and what had to give way for it.
struct SizeChoice {
  maze::Size size;
  /// It has nearly the cells of its level, and they are nearly as wide as the level wishes.
  bool suits_level = true;
  /// Its outline has the cells that it needs.
  bool recognizable = true;
  /// How wide its cells are, and how many it has. Both are 0 unless it was chosen for a level.
  double cell = 0;
  double cells = 0;
};

/// The best size for the level that the paper allows; empty if not even the narrowest maze fits.
std::optional<SizeChoice> size_for_level(const MazeArea& area, const maze::Recipe& recipe,
                                         const std::optional<Outline>& outline, int level);

} // namespace mazespool::renderers
