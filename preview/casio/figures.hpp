#pragma once

#include "preview/casio/plotter.hpp"

namespace mazespool::preview::virtual_plotter {

// What the plotter can draw by itself. Lengths and angles are in tenths.

void draw_rectangle(Plotter& plotter, Point corner, Point opposite);
/// Counter-clockwise.
void draw_arc(Plotter& plotter, Point centre, double radius, double from, double to);
/// Centred on the pen, which comes back.
void draw_mark(Plotter& plotter, int mark);
/// From the origin, in `count` pieces of `piece` with a tick after each.
void draw_axis(Plotter& plotter, Point piece, int count);
/// From the pen: lines like `stripe`, `gap` apart, until `across` is covered.
void draw_stripes(Plotter& plotter, Point stripe, Point across, double gap);
void draw_pen_test(Plotter& plotter);

} // namespace mazespool::preview::virtual_plotter
