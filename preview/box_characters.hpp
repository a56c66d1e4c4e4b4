#pragma once

#include "preview/receipt.hpp"

namespace mazespool::preview {

/// Turns a receipt's box, block and shade characters into dots. A printer's own reach the edges
/// of their cells and join up, which a typeface's do not.
void turn_box_characters_into_dots(Receipt& receipt);

} // namespace mazespool::preview
