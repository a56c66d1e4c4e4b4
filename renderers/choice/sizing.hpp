#pragma once

#include "renderers/choice/fit.hpp"

namespace mazespool::renderers {

/// What a mask does to a maze's proportions.
struct Outline {
  /// Height over width.
  double aspect = 1;
  /// How much of its box it covers.
  double share = 1;
};

/// Fills the width in cells of about 7 mm, and is half as long again where there is room.
maze::Size usual_size(const MazeArea& area, maze::Recipe recipe,
                      const std::optional<Outline>& outline);

/// The size that suits both the level and the paper; empty if the paper holds less than
/// `least_share` of the level's cells at a width that the level's hands can follow.
std::optional<maze::Size> size_for_level(const MazeArea& area, maze::Recipe recipe,
                                         const std::optional<Outline>& outline, int level,
                                         double least_share);

} // namespace mazespool::renderers
