#pragma once

#include "renderers/planner/pen_graph.hpp"
#include "renderers/planner/stroke.hpp"

namespace mazespool::renderers {

/// The travel, with each lift as the travel that it is worth.
double cost_of(const std::vector<Stroke>& strokes, const Journey& journey);

/// Takes the nearest stroke each time. Paths are turned round where that is shorter; arcs never.
std::vector<Stroke> nearest_first(std::vector<Stroke> strokes, Point pen);

/// For strokes that lie scattered, such as letters, and may all be drawn either way. The order that
/// comes back never costs more than the one given.
std::vector<Stroke> shorten_tour(std::vector<Stroke> strokes, const Journey& journey);

} // namespace mazespool::renderers
