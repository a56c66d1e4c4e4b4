#pragma once

#include "maze/recipe.hpp"

#include <functional>
#include <span>

namespace mazespool::renderers {

struct Rgba {
  std::uint8_t red;
  std::uint8_t green;
  std::uint8_t blue;
  std::uint8_t alpha;
};

/// Every `step`th pixel of a row. An interlaced file has each row in several such parts.
struct PixelRow {
  int y = 0;
  int first_x = 0;
  int step = 1;
  std::span<const Rgba> pixels;
};

/// As the header says; 0 by 0 if there is none.
maze::Size png_size(std::string_view file);

/// Reads the picture with one row in memory at a time. Throws Refusal.
void read_png_rows(std::string_view file, const std::function<void(const PixelRow&)>& use);

} // namespace mazespool::renderers
