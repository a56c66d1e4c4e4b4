#pragma once

#include "maze/recipe.hpp"

#include <string>

namespace mazespool::renderers {

enum class Typeface;

// A silhouette is a picture whose wall pixels are the inside of a maze, cropped to them.

/// Throws Refusal for a character that no font has.
maze::TileMap silhouette_of_text(const std::string& text, Typeface face);

/// A quarter turn clockwise, so that a word reads down a roll.
maze::TileMap turned(const maze::TileMap& silhouette);

/// The silhouette at a tile for each cell of `recipe`, centred and in its own proportions. No
/// island of it vanishes, however small or thin.
maze::TileMap stencil_for(const maze::TileMap& silhouette, const maze::Recipe& recipe);

} // namespace mazespool::renderers
