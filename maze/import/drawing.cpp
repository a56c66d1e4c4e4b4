// A drawing's characters are laid on a grid twice as fine, on which each has a middle and shares an
// arm with each neighbour. The columns and rows that hold lines then give the size of a cell, and
// each wall is read off between two corners.

#include "base/refusal.hpp"
#include "maze/import/forms.hpp"
#include "maze/recipe.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>

namespace mazespool::maze {
namespace {

constexpr auto kNowhere = std::u32string_view::npos;

/// By kHeadings: the characters with an arm up, right, down and left.
constexpr std::array<std::u32string_view, 4> kWithArm{
    U"|│┃║└┗╚╰┘┛╝╯├┣╠┤┫╣┴┻╩┼╋╬╵╹", U"-─━═└┗╚╰┌┏╔╭├┣╠┬┳╦┴┻╩┼╋╬╶╺", U"|│┃║┌┏╔╭┐┓╗╮├┣╠┤┫╣┬┳╦┼╋╬╷╻",
    U"-─━═┘┛╝╯┐┓╗╮┤┫╣┬┳╦┴┻╩┼╋╬╴╸"};

bool is_stroke(char32_t mark) {
  return mark == '_' || mark == '+' ||
         std::ranges::any_of(kWithArm, [mark](auto marks) { return marks.find(mark) != kNowhere; });
}

struct Line {
  int number;
  std::u32string_view text;
};

bool has_word(std::u32string_view text) {
  const auto is_letter = [](char32_t c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; };
  return std::ranges::adjacent_find(text, [&](char32_t a, char32_t b) {
           return is_letter(a) && is_letter(b);
         }) != text.end();
}

/// From the first line of the drawing to its last, without blank ones.
std::vector<Line> drawn_lines(std::u32string_view text) {
  constexpr std::size_t kMostLines = std::size_t{4} * kLongestSide;
  std::vector<Line> lines;
  for (int number = 1; !text.empty() && lines.size() < kMostLines; ++number) {
    const std::size_t end = std::min(text.find_first_of(U"\r\n"), text.size());
    if (text.substr(0, end).find_first_not_of(U" \t\u00A0") != kNowhere) {
      lines.push_back({number, text.substr(0, end)});
    }
    text.remove_prefix(
        std::min(end + (text.substr(end).starts_with(U"\r\n") ? 2 : 1), text.size()));
  }
  const auto is_drawn = [](const Line& line) {
    return !has_word(line.text) && std::ranges::any_of(line.text, is_stroke);
  };
  lines.erase(lines.begin(), std::ranges::find_if(lines, is_drawn));
  lines.erase(std::find_if(lines.rbegin(), lines.rend(), is_drawn).base(), lines.end());
  return lines;
}

/// Evenly spaced lines on the fine grid.
struct Lattice {
  int first = 0;
  int pitch = 0;
  int cells = 0;

  explicit Lattice(const std::set<int>& lines) : first(*lines.begin()) {
    for (const int line : lines) {
      pitch = std::gcd(pitch, line - first);
    }
    cells = (*lines.rbegin() - first) / pitch;
  }

  [[nodiscard]] int line(int nth) const { return first + nth * pitch; }
  [[nodiscard]] int tile_at(int place) const {
    const int within = std::clamp(place - first, 0, cells * pitch);
    return within / pitch * 2 + (within % pitch == 0 ? 0 : 1);
  }
};

struct Strokes {
  TileMap across;
  TileMap down;
  std::set<int> columns;
  std::set<int> rows;
  std::vector<std::pair<Tile, char>> ends;

  void add(char32_t mark, Tile middle, int line) {
    for (std::size_t heading = 0; heading < kHeadings.size(); ++heading) {
      if (kWithArm.at(heading).find(mark) == kNowhere) {
        continue;
      }
      const bool upright = heading % 2 == 0;
      TileMap& strokes = upright ? down : across;
      strokes.set_wall(middle);
      strokes.set_wall(middle + kHeadings.at(heading));
      if (upright) {
        columns.insert(middle.x);
      } else {
        rows.insert(middle.y);
      }
    }
    if (mark == '_') {
      across.set_wall(middle + kDown);
      rows.insert(middle.y + 1);
    } else if (mark == '+') {
      columns.insert(middle.x);
      rows.insert(middle.y);
    } else if (std::u32string_view(U"SsAEeBFG").find(mark) != kNowhere) {
      ends.emplace_back(middle, mark == 'S' || mark == 's' || mark == 'A' ? 'S' : 'E');
    } else if (!is_stroke(mark) && std::u32string_view(U" .\u00A0\t").find(mark) == kNowhere) {
      throw Refusal(fmt::format("line {} of the map has a sign that is no wall and no end", line),
                    "leave only the lines, and S and E for the ends");
    }
  }
};

/// Whether the wall between two corners is there. `step` leads from the first to the second.
bool has_wall(const TileMap& strokes, Tile corner, Tile step, int pitch, int line) {
  int drawn = 0;
  int places = 0;
  // The middles of the characters between the corners or, where there is none, the arm that they
  // share.
  for (int at = 1; at < pitch; ++at) {
    const Tile place = corner + step * at;
    if (pitch == 2 || (place.x * step.x + place.y * step.y) % 2 == 1) {
      ++places;
      drawn += strokes.wall(place) ? 1 : 0;
    }
  }
  if (drawn != 0 && drawn != places) {
    throw Refusal(
        fmt::format("a wall near line {} of the map covers only a part of its cell", line),
        "give all cells one size, and use no tabs");
  }
  return drawn != 0;
}

} // namespace

std::string tiles_of_drawing(std::u32string_view text) {
  const auto strokes = std::ranges::count_if(text, is_stroke);
  const auto others =
      std::ranges::count_if(text, [](char32_t c) { return c == '#' || c == '1' || c == U'█'; });
  const std::vector<Line> lines = strokes > others ? drawn_lines(text) : std::vector<Line>();
  if (lines.size() < 2) {
    return "";
  }
  const std::size_t widest =
      std::ranges::max(lines, {}, [](const Line& line) { return line.text.size(); }).text.size();
  constexpr std::size_t kMostCharacters = 2'000'000;
  if (widest * lines.size() > kMostCharacters) {
    throw Refusal("the drawing is past the limit of 2 million characters");
  }
  const TileMap blank(2 * static_cast<int>(widest) + 1, 2 * static_cast<int>(lines.size()) + 1);
  Strokes found{blank, blank};
  for (int y = 1; const Line& line : lines) {
    for (int x = 1; const char32_t mark : line.text) {
      found.add(mark, {std::exchange(x, x + 2), y}, line.number);
    }
    y += 2;
  }
  // Such as a map whose wall tiles are all +.
  if (found.columns.size() < 2 || found.rows.size() < 2 || found.down == blank) {
    return "";
  }
  const Lattice columns(found.columns);
  const Lattice rows(found.rows);
  if (std::min(columns.pitch, rows.pitch) < 2) {
    throw Refusal("the map mixes _ with other lines across", "draw them all in one way");
  }
  const std::size_t stride = 2 * static_cast<std::size_t>(columns.cells) + 2;
  std::string tiles(stride * (2 * rows.cells + 1), ' ');
  for (int y = 0; y <= rows.cells; ++y) {
    char* const row = &tiles[stride * 2 * y];
    const int line = lines[std::min<std::size_t>(rows.line(y) / 2, lines.size() - 1)].number;
    for (int x = 0; x <= columns.cells; ++x) {
      const Tile corner{columns.line(x), rows.line(y)};
      char* const post = row + std::ptrdiff_t{2} * x;
      *post = '#';
      if (x < columns.cells && has_wall(found.across, corner, kRight, columns.pitch, line)) {
        post[1] = '#';
      }
      if (y < rows.cells && has_wall(found.down, corner, kDown, rows.pitch, line)) {
        post[stride] = '#';
      }
    }
  }
  for (std::size_t end = stride - 1; end < tiles.size(); end += stride) {
    tiles[end] = '\n';
  }
  for (const auto& [place, letter] : found.ends) {
    tiles[stride * rows.tile_at(place.y) + columns.tile_at(place.x)] = letter;
  }
  return tiles;
}

} // namespace mazespool::maze
