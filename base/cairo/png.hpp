#pragma once

#include "base/byte_sink.hpp"
#include "base/cairo/canvas.hpp"

namespace mazespool {

/// A picture in greys is a third of the work.
enum class PngColours { greys, all };

/// Writes what draw_in_bands() makes as a PNG file. Cairo's own writer tries every filter on every
/// row, which takes several times as long as the drawing and gains nothing on line art.
void write_png(int width, int height, PngColours colours, const std::function<void(cairo_t*)>& draw,
               const ByteSink& write);

/// Throws Refusal if the file is damaged.
Surface read_png(std::string_view file);

} // namespace mazespool
