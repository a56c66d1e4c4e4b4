#pragma once

#include "renderers/escpos/bitmap.hpp"
#include "renderers/escpos/commands.hpp"

namespace mazespool::renderers::escpos {

/// Sends the picture as rasters, without its blank margins and rows.
/// A printer that has no rasters gets columns.
void print_raster(Commands& out, const Bitmap& picture, Dots left);

/// Sends a picture of half the printer's resolution, for the printer to double. It begins at the
/// paper's edge: a printer that ignores the size does not halve a margin.
void print_doubled(Commands& out, const Bitmap& picture);

/// Cuts the picture into pieces of 12 by 24 dots and sends each distinct one once, as a custom
/// character. Sends a raster instead where that is shorter.
void print_fine(Commands& out, const Bitmap& picture, Dots left);

} // namespace mazespool::renderers::escpos
