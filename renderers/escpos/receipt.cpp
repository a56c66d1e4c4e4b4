#include "renderers/escpos/receipt.hpp"

#include "renderers/drawing/lettering.hpp"
#include "renderers/drawing/word_wrap.hpp"
#include "renderers/escpos/line_art.hpp"

#include <glib.h>

namespace mazespool::renderers::escpos {
namespace {

constexpr char kBlock = '~';

// Code page 437, by wall_links(): up 1, right 2, down 4, left 8.
constexpr std::string_view kSingleLines =
    "\xFE\xB3\xC4\xC0\xB3\xB3\xDA\xC3\xC4\xD9\xC4\xC1\xBF\xB4\xC2\xC5";
constexpr std::string_view kDoubleLines =
    "\xFE\xBA\xCD\xC8\xBA\xBA\xC9\xCC\xCD\xBC\xCD\xCA\xBB\xB9\xCB\xCE";
/// By TypedMaze::Sign: a light shade, a small dot, and letters.
constexpr std::string_view kSigns = "\xB0\xFAOSE";

/// Empty if the printer's own font lacks a character.
std::optional<std::string> in_code_page_437(const std::string& text) {
  using Text = Handle<char, g_free>;
  const Text composed(g_utf8_normalize(text.c_str(), -1, G_NORMALIZE_NFC));
  const Text bytes(g_convert(composed.get(), -1, "CP437", "UTF-8", nullptr, nullptr, nullptr));
  return bytes ? std::optional<std::string>(bytes.get()) : std::nullopt;
}

void print(Commands& out, const Paper& paper, const Caption& caption) {
  const std::optional<std::string> text = in_code_page_437(caption.text);
  if (!text) {
    const double em = paper.millimetres(Dots(caption.heading ? 42 : 24));
    const Typeface face = caption.heading ? Typeface::bold : Typeface::plain;
    const Lettering letters(caption.text, em, face, {paper.size.x, 8 * em});
    const Bitmap bitmap({paper.size.x, letters.height() + 1}, out.printer().dpi, 0,
                        [&](cairo_t* canvas) { letters.show(canvas); });
    print_bitmap(out, paper, bitmap, 0);
    return;
  }
  const std::size_t columns = out.printer().line.value / out.printer().font_width.value;
  const bool large = caption.heading && text->size() <= columns;
  out.custom_characters(false).left_margin(Dots(0)).tight_lines(false).centred(true).large(large);
  for (const std::string_view line : wrap_words<char>(*text, large ? columns / 2 : columns)) {
    out.line(line);
  }
}

void print(Commands& out, const Paper& paper, const Picture& picture) {
  print_picture(out, paper, picture, is_doubled(paper, picture) ? Scale::twice : Scale::single);
}

void print(Commands& out, const Paper& paper, const TypedMaze& maze) {
  const bool blocks = paper.style == spec::Style::blocks;
  const std::size_t per_tile = blocks ? 2 : 1;
  const std::string_view box = paper.style == spec::Style::lines ? kSingleLines : kDoubleLines;
  const maze::TileMap& tiles = maze.tiles;
  std::vector<std::string> lines(tiles.height());
  for (int y = 0; y < tiles.height(); ++y) {
    for (int x = 0; x < tiles.width(); ++x) {
      const char wall = blocks ? kBlock : box[wall_links(tiles, {x, y}, maze.hollow)];
      const bool buried = !blocks && maze.hollow && wall == box[0];
      lines[y].append(per_tile, tiles.wall({x, y}) && !buried ? wall : ' ');
    }
  }
  for (const auto& [tile, sign] : maze.signs) {
    const char letter = kSigns[static_cast<std::size_t>(sign)];
    lines[tile.y].replace(tile.x * per_tile, per_tile, per_tile,
                          sign == TypedMaze::Sign::route ? letter : ' ');
    lines[tile.y][tile.x * per_tile] = letter;
  }
  out.centred(false).large(false).left_margin(to_dots(paper, maze.left)).tight_lines(true);
  if (blocks) {
    const std::optional<spec::GlyphRows>& own = out.printer().block_glyph;
    out.define_glyphs(kBlock, std::array{own ? Glyph{*own} : Glyph::solid()});
  }
  out.custom_characters(blocks);
  for (const std::string& line : lines) {
    out.line(line);
  }
}

} // namespace

void print_block(Commands& out, const Paper& paper, const Block& block) {
  std::visit([&](const auto& content) { print(out, paper, content); }, block);
}

spec::Sheet render(const Paper& paper, const Layout& layout) {
  Commands out(paper.model.receipt());
  out.initialize();
  const auto is_doubled_maze = [&](std::size_t nth) {
    const auto* picture = nth < layout.size() ? std::get_if<Picture>(&layout[nth]) : nullptr;
    return picture != nullptr && is_doubled(paper, *picture);
  };
  for (std::size_t nth = 0; nth < layout.size(); ++nth) {
    const auto* picture = std::get_if<Picture>(&layout[nth]);
    if (picture != nullptr && is_doubled_maze(nth + 1)) {
      print_door_strip(out, paper, *picture, Side::above);
    } else if (picture != nullptr && nth > 0 && is_doubled_maze(nth - 1)) {
      print_door_strip(out, paper, *picture, Side::below);
    } else {
      print_block(out, paper, layout[nth]);
    }
  }
  return std::move(out).finish();
}

} // namespace mazespool::renderers::escpos
