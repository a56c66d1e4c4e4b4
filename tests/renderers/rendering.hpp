#pragma once

#include "maze/tile_map.hpp"
#include "renderers/render.hpp"

#include <string>

namespace mazespool::renderers {

/// Reads options such as "size=3x4 bare". A '+' stands for a space.
Settings settings(const std::string& words);

JobContext context_on_a_saturday();

spec::RenderedJob render(const spec::Model& model, const Settings& options);
spec::RenderedJob render(std::string_view model, const std::string& words);

/// The cause and the hint, on two lines; "accepted" if there is no refusal.
std::string refusal_of(const std::function<void()>& attempt);
std::string refusal_of(std::string_view model, const std::string& words);

maze::TileMap tiles_of(const spec::MazeRecord& maze);

} // namespace mazespool::renderers
