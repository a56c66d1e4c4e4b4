#pragma once

#include "renderers/escpos/bitmap.hpp"
#include "renderers/escpos/commands.hpp"
#include "renderers/layout/layout.hpp"

/// Drawings as dots. Upright walls lose nothing on a grid of two dots, so a square maze goes at
/// half the resolution, in a quarter of the bytes, and the printer doubles it. One that does not do
/// so prints the whole maze at half its size.
namespace mazespool::renderers::escpos {

Dots to_dots(const Paper& paper, double millimetres);

/// As custom characters or as a raster, by the paper's style.
void print_bitmap(Commands& out, const Paper& paper, const Bitmap& bitmap, double left);

/// Whether it is a maze that goes at half the resolution.
bool is_doubled(const Paper& paper, const Picture& picture);

void print_picture(Commands& out, const Paper& paper, const Picture& picture, Scale scale);

enum class Side { above, below };

/// For the strip at a door of a maze that is_doubled(). Its arrow is doubled too, and so points at
/// the door whether the printer obeys or not. Its picture keeps every dot.
void print_door_strip(Commands& out, const Paper& paper, const Picture& strip, Side side);

} // namespace mazespool::renderers::escpos
