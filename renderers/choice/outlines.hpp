#pragma once

#include "renderers/choice/placer.hpp"

namespace mazespool::renderers {

/// What a mask asks of a maze's size.
struct Outline {
  /// Height over width.
  double aspect = 1;
  /// How much of its box it covers.
  double share = 1;
  /// How many square cells across it needs to be recognized.
  double least_width = 0;
  /// A word may run much further down a roll than other mazes.
  bool is_word = false;
};

Outline outline_of(maze::Mask mask);

/// The mask that a request asks for.
struct MaskShape {
  Outline outline;
  /// Empty for a built-in mask.
  std::optional<maze::TileMap> silhouette;
};

/// Empty for a maze with no mask. A word is turned, or broken into lines, to suit the placer's
/// paper; without `limited`, it is set as for a wide sheet. Throws Refusal.
std::optional<MaskShape> mask_shape_of(const spec::JobRequest& request, const Placer& placer,
                                       bool limited);

} // namespace mazespool::renderers
