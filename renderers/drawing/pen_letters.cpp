#include "renderers/drawing/pen_letters.hpp"

#include "base/handle.hpp"
#include "base/text.hpp"
#include "renderers/drawing/letters.hpp"
#include "renderers/drawing/sketch.hpp"

#include <glib.h>

#include <map>

namespace mazespool::renderers {
namespace {

struct Glyph {
  Lines lines;
  double width = 0;
};

/// After eight columns of numbers, each character is a coordinate, counted from 'R'. The first pair
/// is the left and right edge, and the pair " R" lifts the pen.
Glyph read_glyph(std::string_view line) {
  constexpr double kCapital = 21;
  constexpr int kBaseline = 'R' + 9;
  const char left = line[8];
  Glyph glyph{.width = (line[9] - left) / kCapital};
  std::optional<Point> pen;
  for (std::size_t at = 10; at + 1 < line.size(); at += 2) {
    if (line[at] == ' ') {
      pen.reset();
      continue;
    }
    const Point to{(line[at] - left) / kCapital, (line[at + 1] - kBaseline) / kCapital};
    if (pen) {
      glyph.lines.add(Segment{*pen, to});
    }
    pen = to;
  }
  return glyph;
}

/// A character that the font lacks: some of the font's own, and a sketch over them whose box has a
/// capital's height.
struct Addition {
  char32_t character;
  std::u32string_view parts;
  std::string_view strokes;
};

// Those that Unicode does not take apart into a letter and accents. The signs of arithmetic are
// narrower than the font's, to fit a cell.
constexpr std::array kAdditions = std::to_array<Addition>({
    {U'ı', U"", "M19 33 L19 100"},
    {U'ł', U"l", "M4 56 L34 36"},
    {U'Ł', U"L", "M4 62 L46 36"},
    {U'ø', U"o", "M12 106 L78 28"},
    {U'Ø', U"O", "M12 106 L92 -6"},
    {U'đ', U"d", "M46 14 L88 14"},
    {U'Đ', U"D", "M4 50 L46 50"},
    {U'Ð', U"D", "M4 50 L46 50"},
    {U'ð', U"o", "M76 62 Q74 20 34 0 M38 24 L72 4"},
    {U'þ', U"p", "M19 0 L19 33"},
    {U'Þ', U"", "M19 0 L19 100 M19 22 L50 22 C90 22 90 76 50 76 L19 76"},
    {U'ß', U"", "M19 100 L19 24 C19 -12 90 -4 44 40 C96 52 80 110 38 98"},
    {U'æ', U"ae", ""},
    {U'Æ', U"AE", ""},
    {U'œ', U"oe", ""},
    {U'Œ', U"OE", ""},
    {U'¡', U"", "O22 34 4 M22 60 L22 128"},
    {U'¿', U"", "O44 34 4 M44 58 L44 74 C-4 96 30 152 72 114"},
    {U'+', U"", "M12 52 L72 52 M42 22 L42 82"},
    {U'-', U"", "M12 52 L64 52"},
    {U'×', U"", "M14 28 L62 76 M14 76 L62 28"},
    {U'÷', U"", "M12 52 L72 52 O42 22 3 O42 82 3"},
    {U'‘', U"'", ""},
    {U'’', U"'", ""},
    {U'“', U"\"", ""},
    {U'”', U"\"", ""},
    {U'„', U",,", ""},
    {U'–', U"-", ""},
    {U'—', U"--", ""},
    {U'…', U"...", ""},
    {U'\u00A0', U" ", ""},
    {U'\u202F', U" ", ""},
});

/// Sketched around x = 0, upward from y = 0 or, if it hangs below the letter, downward.
struct Accent {
  char32_t mark;
  std::string_view strokes;
  bool below = false;
};

constexpr std::array kAccents = std::to_array<Accent>({
    {0x300, "M-12 -22 L8 0"},
    {0x301, "M-8 0 L12 -22"},
    {0x302, "M-18 0 L0 -20 18 0"},
    {0x303, "M-22 -2 Q-12 -24 0 -9 Q12 6 22 -16"},
    {0x304, "M-20 -4 L20 -4"},
    {0x306, "M-18 -18 Q0 14 18 -18"},
    {0x307, "O0 -6 4"},
    {0x308, "O-15 -6 4 O15 -6 4"},
    {0x309, "M-8 -20 C18 -30 16 -8 0 -6 L0 0"},
    {0x30A, "O0 -10 11"},
    {0x30B, "M-16 0 L-2 -22 M6 0 L20 -22"},
    {0x30C, "M-18 -20 L0 0 18 -20"},
    {0x31B, "M22 22 Q44 20 42 0"},
    {0x323, "O0 20 4", true},
    {0x326, "M4 12 L-4 32", true},
    {0x327, "M2 0 L0 10 C22 12 16 36 -10 28", true},
    {0x328, "M22 0 C-2 16 8 36 28 26", true},
});

void append(Glyph& line, const Glyph& glyph) {
  line.lines.add(glyph.lines, 1, {line.width, 0});
  line.width += glyph.width;
}

std::map<char32_t, Glyph> read_font() {
  constexpr double kSideBearing = 0.14;
  std::map<char32_t, Glyph> font;
  char32_t character = ' ';
  for (const std::string_view line : split(trim(kHersheySimplex), '\n')) {
    font[character++] = read_glyph(line);
  }
  for (const Addition& addition : kAdditions) {
    Glyph glyph;
    for (const char32_t part : addition.parts) {
      append(glyph, font.at(part));
    }
    glyph.lines.add(sketch(addition.strokes), 1, {0, -1});
    if (addition.parts.empty()) {
      glyph.width = glyph.lines.bounds().most.x + kSideBearing;
    }
    font[addition.character] = glyph;
  }
  return font;
}

bool add_accent(Glyph& glyph, char32_t mark) {
  constexpr double kGap = 0.16;
  const auto* accent = std::ranges::find(kAccents, mark, &Accent::mark);
  if (accent == kAccents.end() || glyph.lines.empty()) {
    return false;
  }
  const double y = accent->below ? 0 : glyph.lines.bounds().least.y - kGap;
  glyph.lines.add(sketch(accent->strokes), 1, {glyph.width / 2, y});
  return true;
}

} // namespace

std::optional<Lines> pen_letters(std::u32string_view text) {
  static const std::map<char32_t, Glyph> font = read_font();
  const Handle<char, g_free> apart(g_utf8_normalize(to_utf8(text).c_str(), -1, G_NORMALIZE_NFD));
  const std::u32string characters = to_utf32(apart.get());
  const auto is_mark = [&](std::size_t at) {
    return at < characters.size() && g_unichar_ismark(characters[at]) != FALSE;
  };
  Glyph line;
  for (std::size_t at = 0; at < characters.size();) {
    const char32_t letter = characters[at++];
    // An accent takes the place of the dot.
    const auto found = font.find(letter == 'i' && is_mark(at) ? U'ı' : letter);
    if (found == font.end()) {
      return std::nullopt;
    }
    Glyph glyph = found->second;
    while (is_mark(at)) {
      if (!add_accent(glyph, characters[at++])) {
        return std::nullopt;
      }
    }
    append(line, glyph);
  }
  return line.lines;
}

} // namespace mazespool::renderers
