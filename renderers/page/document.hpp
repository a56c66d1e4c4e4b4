#pragma once

#include "base/cairo/canvas.hpp"
#include "renderers/backend.hpp"

namespace mazespool::renderers::page {

/// One PDF of all the pages, or a picture of each.
void write_pages(const spec::Model& model, const PageSource& pages, const spec::SheetSink& use);

/// Paints the page, in millimetres, on white.
void draw_on_white(cairo_t* canvas, const LaidOutPage& page);

} // namespace mazespool::renderers::page
