#pragma once

#include "base/geometry.hpp"

namespace mazespool::renderers {

/// What lines are for; each backend picks its colour or pen.
enum class Ink { wall, art, star, route };

struct Layer {
  Ink ink = Ink::wall;
  /// The width of the lines, where the device has a choice.
  double weight = 0;
  Lines lines;
  /// Whether closed outlines are filled, where the device can.
  bool filled = false;
};

/// Line art in millimetres; later layers lie on top.
using Drawing = std::vector<Layer>;

} // namespace mazespool::renderers
