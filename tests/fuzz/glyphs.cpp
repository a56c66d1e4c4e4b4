#include "renderers/spec/block_glyph.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <algorithm>

void mazespool::fuzz(std::string_view input) {
  const std::uint16_t fullest = std::ranges::max(spec::read_block_glyph(input));
  require(fullest > 0 && fullest <= 0xFFF, "a glyph has ink, within its twelve columns");
}
