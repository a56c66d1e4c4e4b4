#pragma once

#include "base/geometry.hpp"
#include "preview/receipt.hpp"
#include "tests/renderers/rendering.hpp"

namespace mazespool::renderers {

/// The paper of the job's first sheet, which must have no fault.
preview::Receipt printed(const RenderedJob& job, const spec::Model& model);
preview::Receipt printed(std::string_view model, const std::string& words);

Box inked(const preview::Bitmap& dots);

/// The paper alone says which tiles are wall; `like` only says how many there are.
maze::TileMap read_back(const preview::Receipt& receipt, spec::Style style,
                        const maze::TileMap& like);

} // namespace mazespool::renderers
