#pragma once

#include "renderers/spec/model.hpp"

namespace mazespool::spec {

/// Reads 24 lines of 12 signs, such as # for a dot and . for none. Throws UsageError.
GlyphRows read_block_glyph(std::string_view text);

} // namespace mazespool::spec
