#pragma once

#include "maze/figure.hpp"
#include "renderers/layout/layout.hpp"

namespace mazespool::renderers {

enum class End { start, finish };

double door_strip_height(const Paper& paper);

/// The strip above or below the maze: the traveller over the entrance or the goal under the exit,
/// with an arrow between picture and door. An end that is no door has its letter for an arrow.
Picture door_strip(const Paper& paper, End end, std::string_view emoji, maze::Mark mark);

} // namespace mazespool::renderers
