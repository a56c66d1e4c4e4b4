#include "renderers/spec/block_glyph.hpp"

#include "base/refusal.hpp"
#include "base/text.hpp"

#include <boost/locale/encoding_utf.hpp>
#include <fmt/core.h>

#include <algorithm>

namespace mazespool::spec {
namespace {

constexpr std::size_t kColumns = 12;
constexpr std::size_t kLargestFile = 4096;
constexpr std::u32string_view kDots = U"#Xx*@1█■";
constexpr std::u32string_view kBlanks = U".-_0·";
constexpr std::u32string_view kSpaces = U" \u00A0";

[[noreturn]] void refuse(const std::string& fault) {
  throw UsageError("the block glyph " + fault,
                   "give a picture of 12 by 24 pixels, or 24 lines of 12 signs: # for a dot, and . "
                   "for none");
}

std::uint16_t read_row(std::string_view line, std::size_t number) {
  std::u32string signs = boost::locale::conv::utf_to_utf<char32_t>(std::string(line));
  signs.erase(signs.find_last_not_of(U" \t\r\u00A0") + 1);
  // Editors drop spaces at the end of a line, but other blanks that are missing are a mistake.
  const bool spelled_out = signs.find_first_of(kBlanks) != signs.npos;
  if (signs.size() > kColumns || (spelled_out && signs.size() < kColumns)) {
    refuse(fmt::format("has {} signs in line {}", signs.size(), number));
  }
  signs.resize(kColumns, ' ');
  unsigned row = 0;
  for (const char32_t sign : signs) {
    const bool is_dot = kDots.find(sign) != kDots.npos;
    if (!is_dot && kBlanks.find(sign) == kBlanks.npos && kSpaces.find(sign) == kSpaces.npos) {
      refuse(fmt::format("has an unknown sign in line {}: {}", number, in_quotes(line)));
    }
    row = row << 1 | static_cast<unsigned>(is_dot);
  }
  return static_cast<std::uint16_t>(row);
}

} // namespace

GlyphRows read_block_glyph(std::string_view text) {
  if (text.size() > kLargestFile) {
    refuse("is too large a file");
  }
  if (constexpr std::string_view kByteOrderMark = "\uFEFF"; text.starts_with(kByteOrderMark)) {
    text.remove_prefix(kByteOrderMark.size());
  }
  if (text.ends_with('\n')) {
    text.remove_suffix(1);
  }
  GlyphRows rows{};
  std::vector<std::string_view> lines = split(text, '\n');
  while (lines.size() > rows.size() && trim(lines.back()).empty()) {
    lines.pop_back();
  }
  if (lines.size() != rows.size()) {
    refuse(fmt::format("has {} line{}", lines.size(), lines.size() == 1 ? "" : "s"));
  }
  for (std::size_t y = 0; y < rows.size(); ++y) {
    rows[y] = read_row(lines[y], y + 1);
  }
  if (rows == GlyphRows{}) {
    refuse("is blank, so the walls would not show");
  }
  return rows;
}

} // namespace mazespool::spec
