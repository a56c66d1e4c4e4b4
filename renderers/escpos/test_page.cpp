#include "renderers/escpos/receipt.hpp"
#include "renderers/layout/maze_block.hpp"

#include <fmt/core.h>

namespace mazespool::renderers::escpos {
namespace {

/// A chessboard with squares of `side` characters that slides right by one dot a line. The lines
/// are the same but for their colours: only the characters in them are redefined.
void print_sliding_board(Commands& out, int side) {
  constexpr int kLines = 12;
  const int square = side * kGlyphWidth.value;
  const int columns = out.printer().line.value / kGlyphWidth.value;
  out.centred(false).large(false).left_margin(Dots(0)).tight_lines(true).custom_characters(true);
  for (int shift = 0; shift < kLines; ++shift) {
    // The characters that make up one dark and one light square.
    std::vector<Glyph> glyphs(2 * static_cast<std::size_t>(side));
    for (int x = 0; x < 2 * square; ++x) {
      const bool dark = (x - shift + 2 * square) / square % 2 == shift / side % 2;
      for (std::uint16_t& row : glyphs[x / kGlyphWidth.value].rows) {
        row = static_cast<std::uint16_t>(row << 1 | (dark ? 1 : 0));
      }
    }
    std::string line;
    for (int column = 0; column < columns; ++column) {
      line += static_cast<char>('A' + column % (2 * side));
    }
    out.define_glyphs('A', glyphs).line(line);
  }
}

/// A tick for each millimetre across the whole line, and a post at either end.
Picture ruler(const Paper& paper) {
  const double weight = paper.millimetres(Dots(2));
  const double right = paper.size.x - weight / 2;
  Layer layer{Ink::wall, weight};
  layer.lines.add_path(
      std::array<Point, 4>{{{weight / 2, 7}, {weight / 2, 1}, {right, 1}, {right, 7}}});
  for (int millimetre = 1; millimetre < right; ++millimetre) {
    const int length = 1 + (millimetre % 5 == 0 ? 1 : 0) + (millimetre % 10 == 0 ? 2 : 0);
    layer.lines.add(Segment{{1.0 * millimetre, 1}, {1.0 * millimetre, 1.0 + length}});
  }
  return {0, {paper.size.x, 9}, {layer}};
}

} // namespace

spec::Sheet test_page(const spec::Model& model) {
  const Paper plain = paper_for({}, model, spec::Style::raster);
  const bool custom = model.receipt().custom_characters != spec::Support::no;
  Commands out(model.receipt());
  const auto say = [&](std::string text, bool heading = false) {
    print_block(out, plain, Caption{std::move(text), heading});
  };
  out.initialize();
  say("Test page", true);
  say(fmt::format("{}, {} dots, {} dpi", model.name, model.receipt().line.value,
                  model.receipt().dpi));
  if (custom) {
    say("Two sliding chessboards. Letters instead: set --no-custom-characters. "
        "A white stripe down them: a dead dot.");
    print_sliding_board(out, 1);
    out.line("");
    print_sliding_board(out, 2);
    out.line("");
  }
  say("Both end posts must show (else set --width), and long ticks be 10 mm apart (else --dpi).");
  print_block(out, plain, ruler(plain));
  say("The same maze in each style. Use one that shows it whole.");
  const maze::Puzzle puzzle = maze::build({.size = {3, 2}, .seed = 1});
  for (const spec::Style style : {spec::Style::raster, spec::Style::fine, spec::Style::blocks,
                                  spec::Style::lines, spec::Style::double_lines}) {
    if (custom || (style != spec::Style::fine && style != spec::Style::blocks)) {
      const Paper paper = paper_for({}, model, style);
      const bool narrow = style == spec::Style::lines || style == spec::Style::double_lines;
      say(std::string(spec::kStyles[style]));
      print_block(out, paper,
                  maze_block(paper, puzzle, paper.millimetres(Dots(narrow ? 24 : 48)), {}).block);
    }
  }
  return std::move(out).finish();
}

} // namespace mazespool::renderers::escpos
