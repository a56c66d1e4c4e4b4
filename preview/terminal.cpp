#include "preview/terminal.hpp"

#include "base/cairo/png.hpp"
#include "base/refusal.hpp"
#include "preview/draw/page.hpp"

#include <boost/locale/encoding_utf.hpp>

#include <algorithm>
#include <array>
#include <cstring>

namespace mazespool::preview {
namespace {

using namespace drawn_paper;

/// Terminal colours, as the last digit of their escape codes.
enum Ink : char { none = 0, black = '0', red = '1', green = '2', yellow = '3', blue = '4' };

Ink ink_of(std::uint32_t pixel) {
  const int r = static_cast<int>(pixel >> 16 & 0xFF);
  const int g = static_cast<int>(pixel >> 8 & 0xFF);
  const int b = static_cast<int>(pixel & 0xFF);
  constexpr int kTint = 40;
  if (std::min({r, g, b}) > 180) {
    return none;
  }
  if (r > b + kTint) {
    return g > b + kTint / 2 ? yellow : red;
  }
  if (std::max(g, b) > r + kTint) {
    return g > b ? green : blue;
  }
  return black;
}

/// How a character shows the two columns of spots in its cell.
struct Screen {
  int spots_down;
  char32_t (*character)(unsigned spots);
};

/// Solid ink, for receipts.
constexpr Screen kQuarters{2, [](unsigned spots) { return U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"[spots]; }};

/// Twice as fine, for thin lines on wide paper.
constexpr Screen kBraille{4, [](unsigned spots) -> char32_t {
                            constexpr std::array kBits{1, 8, 2, 16, 4, 32, 64, 128};
                            char32_t pattern = U'\u2800';
                            for (std::size_t i = 0; i < kBits.size(); ++i) {
                              pattern += (spots >> i & 1) * kBits.at(i);
                            }
                            return spots == 0 ? U' ' : pattern;
                          }};

struct Cell {
  unsigned spots = 0;
  Ink ink = none;
  char32_t letter = 0;

  [[nodiscard]] bool blank() const { return spots == 0 && letter == 0; }
};
using Line = std::vector<Cell>;

/// Cells are `cell` pixels wide and twice as tall. A spot is inked if any of its pixels is, so
/// that no wall is lost.
std::vector<Line> sample(cairo_surface_t* picture, int cell, const Screen& screen) {
  const int width = cairo_image_surface_get_width(picture);
  const int height = cairo_image_surface_get_height(picture);
  std::vector<Line> lines(height / (2 * cell) + 1, Line((width + cell - 1) / cell));
  cairo_surface_flush(picture);
  const unsigned char* row = cairo_image_surface_get_data(picture);
  for (int y = 0; y < height; ++y, row += cairo_image_surface_get_stride(picture)) {
    const int spot_row = y % (2 * cell) * screen.spots_down / (2 * cell);
    for (int x = 0; x < width; ++x) {
      std::uint32_t pixel = 0;
      std::memcpy(&pixel, row + x * sizeof pixel, sizeof pixel);
      if (const Ink ink = ink_of(pixel); ink != none) {
        Cell& place = lines[y / (2 * cell)][x / cell];
        place.spots |= 1U << (2 * spot_row + x % cell * 2 / cell);
        if (place.ink == none || place.ink == yellow || ink == red) {
          place.ink = ink;
        }
      }
    }
  }
  return lines;
}

void add_label(std::vector<Line>& lines, const Label& label, int cell) {
  const auto row = static_cast<std::size_t>(label.y / (2 * cell));
  if (label.y < 0 || row >= lines.size()) {
    return;
  }
  Line& line = lines[row];
  const int columns = static_cast<int>(line.size());
  const int length = std::min(static_cast<int>(label.letters.size()), columns);
  const int left = std::clamp(label.x / cell - length / 2, 0, columns - length);
  for (int i = 0; i < length; ++i) {
    line[left + i] = {.ink = black, .letter = label.letters[i]};
  }
}

/// Keeps one blank line of the empty paper at the end.
void drop_blank_end(std::vector<Line>& lines) {
  const auto blank = [&](std::size_t from_end) {
    return std::ranges::all_of(lines[lines.size() - from_end], &Cell::blank);
  };
  while (lines.size() > 2 && blank(1) && blank(2)) {
    lines.pop_back();
  }
}

std::string as_text(std::vector<Line> lines, const Screen& screen, bool colour) {
  drop_blank_end(lines);
  std::u32string text;
  for (const Line& line : lines) {
    Ink current = black;
    text += colour ? U"\x1b[30;107m" : U"";
    for (const Cell& cell : line) {
      if (colour && cell.ink != none && cell.ink != current) {
        current = cell.ink;
        text += {U'\x1b', U'[', U'3', static_cast<char32_t>(current), U'm'};
      }
      text += cell.letter != 0 ? cell.letter : screen.character(cell.spots);
    }
    if (!colour) {
      text.erase(text.find_last_not_of(U' ') + 1);
    }
    text += colour ? U"\x1b[0m\n" : U"\n";
  }
  return boost::locale::conv::utf_to_utf<char>(text);
}

/// The pixels to a column that fit the terminal, but no fewer than `least`.
int cell_for(int width, Terminal terminal, int least) {
  const int columns = std::max(terminal.columns, 20);
  return std::max((width + columns - 1) / columns, least);
}

} // namespace

std::string picture_as_text(std::string_view png, Terminal terminal) {
  constexpr int kMostColumns = 120;
  const Surface picture = read_png(png);
  const int width = cairo_image_surface_get_width(picture.get());
  const int cell = cell_for(width, terminal, std::max(width / kMostColumns, 2));
  return as_text(sample(picture.get(), cell, kBraille), kBraille, terminal.colour);
}

std::string paper_as_text(std::string_view bytes, const spec::Model& model, Terminal terminal,
                          bool travel) {
  // A third of a receipt's 24-dot line, so that walls fall evenly on the spots.
  constexpr int kLeastCell = 8;
  const Screen& screen = model.has_dot_grid() ? kQuarters : kBraille;
  std::string text;
  for (const PreviewPage& page : pages_of(bytes, model, {.travel = travel, .labels = true})) {
    const Surface picture(cairo_image_surface_create(CAIRO_FORMAT_RGB24, page.width, page.height));
    paint(Canvas(cairo_create(picture.get())).get(), page);
    const int cell = cell_for(page.width, terminal, kLeastCell);
    std::vector<Line> lines = sample(picture.get(), cell, screen);
    for (const Label& label : page.labels) {
      add_label(lines, label, cell);
    }
    text += (text.empty() ? "" : "\n") + as_text(std::move(lines), screen, terminal.colour);
  }
  return text;
}

} // namespace mazespool::preview
