#pragma once

#include "base/geometry.hpp"

#include <string>

namespace mazespool::renderers {

/// What lines are for; each backend picks its colour or pen.
enum class Ink { wall, art, star, route, highlight, shade };

enum class Fill {
  none,
  /// Closed outlines are drawn, and filled where the device can.
  solid,
  /// Outlines are not drawn. What lies within an odd number of them is tinted, dotted or hatched.
  light,
  dark
};

struct Layer {
  Ink ink = Ink::wall;
  /// The width of the lines, where the device has a choice.
  double weight = 0;
  Lines lines;
  Fill fill = Fill::none;
  /// A picture to paint in `emoji_box` in place of lines. Not for a pen.
  std::string emoji;
  Box emoji_box;
  /// Unless it is 0, the lines are rows of dots that far apart. Not for a pen.
  double dot_pitch = 0;

  [[nodiscard]] bool is_tint() const { return fill == Fill::light || fill == Fill::dark; }
};

/// Line art in millimetres; later layers lie on top.
using Drawing = std::vector<Layer>;

/// For drawings and layouts.
template <class Item>
void append(std::vector<Item>& items, std::vector<Item> more) {
  std::ranges::move(more, std::back_inserter(items));
}

} // namespace mazespool::renderers
