#include "renderers/escpos/backend.hpp"
#include "renderers/escpos/line_art.hpp"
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

Picture bar(const Paper& paper) {
  const Point size{paper.millimetres(Dots(160)), paper.millimetres(Dots(16))};
  Layer layer{Ink::wall, size.y};
  layer.lines.add(Segment{{size.y / 2, size.y / 2}, {size.x - size.y / 2, size.y / 2}});
  return {0, {size.x, 1.5 * size.y}, {layer}};
}

/// Something that the owner may see, and the option that suits it.
struct Cure {
  std::string sight;
  std::string option;
};

void add_cures_for_size(const spec::ReceiptFacts& printer, std::vector<Cure>& cures) {
  // The usual lines for 58 and 80 mm rolls, at this resolution.
  const bool coarse = printer.dpi < 190;
  const int narrow = coarse ? 360 : 384;
  const int wide = coarse ? 512 : 576;
  const int line = printer.line.value;
  if (line > 360) {
    const int narrower = line > narrow ? narrow : 360;
    cures.push_back({"If the ruler has no right post:",
                     fmt::format("--width {}", line > 512 ? 512 : narrower)});
  }
  if (line < wide) {
    cures.push_back(
        {"If the ruler stops well short of the edge:", fmt::format("--width {}", wide)});
  }
  const int other = coarse ? 203 : 180;
  cures.push_back({fmt::format("If 4 long steps of the ruler measure {:.0f} mm, not 40:",
                               40.0 * printer.dpi / other),
                   fmt::format("--dpi {}", other)});
}

std::vector<Cure> cures_for(const spec::ReceiptFacts& printer) {
  std::vector<Cure> cures;
  if (printer.custom_characters == spec::Support::uncertain) {
    cures.push_back({"If you see chessboards, this prints much faster:", "--custom-characters"});
  }
  if (printer.custom_characters != spec::Support::no) {
    cures.push_back({"If you see ABAB instead of chessboards:", "--no-custom-characters"});
  }
  if (!printer.column_pictures && printer.double_size) {
    cures.push_back({"If the second bar is shorter:", "--no-double-size"});
  } else if (!printer.column_pictures) {
    cures.push_back({"If the two bars are alike, this prints faster:", "--double-size"});
  }
  cures.push_back({"If the ruler is missing, or is stray letters:",
                   printer.column_pictures ? "--no-column-pictures" : "--column-pictures"});
  add_cures_for_size(printer, cures);
  if (printer.cutter) {
    cures.push_back({"If this page is not cut off:", "--no-cutter"});
  } else {
    cures.push_back({"If the printer has a cutter:", "--cutter"});
  }
  return cures;
}

void print_styles(Commands& out, const Paper& plain) {
  const maze::Puzzle puzzle = maze::build({.size = {3, 2}, .seed = 1});
  for (const spec::Style style : kBackend.styles(plain.model)) {
    const Paper paper = paper_for({}, plain.model, style);
    const bool narrow = style == spec::Style::lines || style == spec::Style::double_lines;
    print_block(out, plain, Caption{std::string(spec::kStyles[style])});
    print_block(out, paper,
                maze_block(paper, puzzle, paper.millimetres(Dots(narrow ? 24 : 48)), {}).block);
  }
}

} // namespace

spec::Sheet test_page(const spec::Model& model, std::string_view printer) {
  const Paper plain = paper_for({}, model, spec::Style::raster);
  const spec::ReceiptFacts& facts = model.receipt();
  Commands out(facts);
  const auto say = [&](std::string text, bool heading = false) {
    print_block(out, plain, Caption{std::move(text), heading});
  };
  out.initialize();
  say("Test page", true);
  say(fmt::format("{}, {} dots, {} dpi", model.name, facts.line.value, facts.dpi));
  if (facts.custom_characters != spec::Support::no) {
    say("Two sliding chessboards. A white stripe down them is a dead dot.");
    print_sliding_board(out, 1);
    out.line("");
    print_sliding_board(out, 2);
    out.line("");
  }
  say("A ruler, with a post at each end");
  print_picture(out, plain, ruler(plain), Scale::single);
  if (!facts.column_pictures) {
    say("Two bars of one length");
    print_picture(out, plain, bar(plain), Scale::single);
    print_picture(out, plain, bar(plain), Scale::twice);
  }
  say("The same maze in each style");
  print_styles(out, plain);
  out.line("");
  say("What to type", true);
  for (const auto& [sight, option] : cures_for(facts)) {
    out.line("");
    say(sight);
    say(fmt::format("mazespool printer set {} {}", printer, option));
  }
  return std::move(out).finish();
}

} // namespace mazespool::renderers::escpos
