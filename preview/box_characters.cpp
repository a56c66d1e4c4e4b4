#include "preview/box_characters.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string_view>
#include <tuple>

namespace mazespool::preview {
namespace {

/// The number of lines that leave the centre each way.
struct Arms {
  int left, right, up, down;
};

constexpr std::u32string_view kBoxes = U"─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬╒╓╕╖╘╙╛╜╞╟╡╢╤╥╧╨╪╫";
/// Four digits of Arms for each of kBoxes.
constexpr std::string_view kArms = "1100 0011 0101 1001 0110 1010 0111 1011 1101 1110 1111 "
                                   "2200 0022 0202 2002 0220 2020 0222 2022 2202 2220 2222 "
                                   "0201 0102 2001 1002 0210 0120 2010 1020 0211 0122 2011 "
                                   "1022 2201 1102 2210 1120 2211 1122 ";
static_assert(kArms.size() == 5 * kBoxes.size());

/// Dots from the centre of a line to its edge, by the arm's number of lines.
constexpr std::array kHalfWidth{0, 1, 3};

/// Whether the dot at x, y from the centre is black. Dots 0 and -1 lie next to the centre.
bool on_arms(Arms arms, int x, int y) {
  bool black = false;
  bool between_lines = false;
  const auto add = [&](int lines, int crossing_lines, int along, int across) {
    const int off_centre = across < 0 ? -1 - across : across;
    const int reach = kHalfWidth.at(crossing_lines);
    black |= along >= -reach && off_centre < kHalfWidth.at(lines);
    between_lines |= lines == 2 && off_centre == 0 && along >= (crossing_lines == 1 ? 1 : -1);
  };
  add(arms.right, std::max(arms.up, arms.down), x, y);
  add(arms.left, std::max(arms.up, arms.down), -1 - x, y);
  add(arms.down, std::max(arms.left, arms.right), y, x);
  add(arms.up, std::max(arms.left, arms.right), -1 - y, x);
  return black && !between_lines;
}

/// Nothing for a letter that is left to the typeface.
std::optional<bool> dot_of(const PrintedCharacter& character, int x, int y) {
  const int across = x - character.width / 2;
  const int down = y - character.height / 2;
  if (const std::size_t box = kBoxes.find(character.letter); box != std::u32string_view::npos) {
    const auto lines = [&](int arm) { return kArms[5 * box + arm] - '0'; };
    return on_arms({lines(0), lines(1), lines(2), lines(3)}, across, down);
  }
  switch (character.letter) {
  case U'█':
    return true;
  case U'▀':
    return down < 0;
  case U'▄':
    return down >= 0;
  case U'▌':
    return across < 0;
  case U'▐':
    return across >= 0;
  case U'■':
    return std::max({across, -1 - across, down, -1 - down}) < character.width / 3;
  case U'░':
    return (x + 2 * y) % 4 == 0;
  case U'▒':
    return (x + y) % 2 == 0;
  case U'▓':
    return (x + 2 * y) % 4 != 0;
  default:
    return std::nullopt;
  }
}

Bitmap dots_of(const PrintedCharacter& character) {
  Bitmap dots(character.width, character.height);
  for (int y = 0; y < dots.height(); ++y) {
    for (int x = 0; x < dots.width(); ++x) {
      if (dot_of(character, x, y) != character.inverse) {
        dots.blacken(x, y);
      }
    }
  }
  return character.upside_down ? dots.upside_down() : dots;
}

} // namespace

void turn_box_characters_into_dots(Receipt& receipt) {
  std::map<std::tuple<char32_t, int, int, bool, bool>, Bitmap> made;
  std::erase_if(receipt.characters, [&](const PrintedCharacter& c) {
    if (!dot_of(c, 0, 0).has_value()) {
      return false;
    }
    Bitmap& dots = made[{c.letter, c.width, c.height, c.inverse, c.upside_down}];
    if (dots.height() == 0) {
      dots = dots_of(c);
    }
    receipt.dots.paint(dots, c.x, c.y);
    return true;
  });
}

} // namespace mazespool::preview
