#pragma once

#include "base/geometry.hpp"
#include "preview/plot.hpp"
#include "renderers/spec/sheet.hpp"

namespace mazespool::renderers {

/// All of its strokes, whatever their pen.
Lines lines_of(const preview::Plot& plot);

/// The maze's walls, built from its code and scaled to fill `box`.
Lines walls_at(const spec::MazeRecord& maze, const Box& box);

double ink_of(const Lines& lines);

/// How far from any of the `drawn` segments some point of `walls` lies, at most.
double widest_miss(const Lines& walls, const Lines& drawn);

} // namespace mazespool::renderers
