#pragma once

#include "renderers/drawing/drawing.hpp"
#include "renderers/layout/paper.hpp"

#include <string_view>

namespace mazespool::renderers {

/// A few characters within a picture, centred on `centre`, as large as fits `room` with capitals
/// no taller than it. Pages get their usual typeface. Pens and receipts get single strokes, which
/// stay clear at a few dots, wherever there are such. Throws Refusal for a character no font has.
Layer label(const Paper& paper, std::u32string_view text, Point centre, Point room, Ink ink);

/// The width of a picture's lines, in millimetres, where the picture is `size` across.
double art_weight(const Paper& paper, double size);

} // namespace mazespool::renderers
