#include "preview/escpos/printer.hpp"

#include "preview/escpos/code_page.hpp"

#include <fmt/core.h>

namespace mazespool::preview::virtual_printer {
namespace {

std::string spell_byte(unsigned char byte) {
  static const std::map<int, std::string> names{{0x04, "EOT"}, {0x05, "ENQ"}, {0x0C, "FF"},
                                                {0x10, "DLE"}, {0x14, "DC4"}, {0x1B, "ESC"},
                                                {0x1C, "FS"},  {0x1D, "GS"},  {0x20, "SP"}};
  if (const auto found = names.find(byte); found != names.end()) {
    return found->second;
  }
  return byte > 0x20 && byte < 0x7F ? std::string(1, static_cast<char>(byte))
                                    : fmt::format("0x{:02X}", byte);
}

char32_t letter_of(Printer& printer, int byte) {
  if (byte < 0x80) {
    return byte == 0x7F ? U' ' : byte;
  }
  if (printer.chinese) {
    printer.object("this model may take bytes past ASCII for Chinese until it gets FS .");
    printer.chinese = false;
  }
  return find_code_page(printer.modes.code_page)->at(byte - 0x80);
}

} // namespace

std::string spell(std::string_view name) {
  std::string words;
  for (const char byte : name) {
    words += (words.empty() ? "" : " ") + spell_byte(byte);
  }
  return words;
}

void Printer::object(const std::string& what) {
  if (paper.faults.size() < Reading::kMostFaults) {
    paper.report(offset, name.empty() ? what : spell(name) + ": " + what);
  }
}

bool Printer::at_line_start() {
  if (mechanism.mid_line()) {
    object("not obeyed in the middle of a line");
  }
  return !mechanism.mid_line();
}

int Printer::dots_across(int units) const {
  return modes.units_across > 0 ? units * facts.dpi / modes.units_across : units;
}

int Printer::dots_down(int units) const {
  return modes.units_down > 0 ? units * facts.dpi / modes.units_down
                              : units / facts.motion_units_per_dot;
}

void Printer::print_character(int byte) {
  const int width = modes.font.width * modes.wide;
  const int height = modes.font.height * modes.tall;
  const int advance = width + modes.letter_spacing * modes.wide;
  if (mechanism.mid_line() && mechanism.position() + width > mechanism.room()) {
    object("the line is too long for the paper, and wraps");
    mechanism.print_line(modes.line_spacing);
  }
  mechanism.count_dots(advance, height);

  const auto glyph = modes.custom ? modes.glyphs.find({modes.font, byte}) : modes.glyphs.end();
  if (glyph != modes.glyphs.end() && modes.inverse) {
    mechanism.place(glyph->second.inverted(), modes.wide, modes.tall);
  } else if (glyph != modes.glyphs.end()) {
    mechanism.place(glyph->second, modes.wide, modes.tall);
  } else {
    mechanism.place({.letter = letter_of(*this, byte),
                     .width = width,
                     .height = height,
                     .bold = modes.bold,
                     .inverse = modes.inverse});
  }
  if (modes.underline > 0 && !modes.inverse) {
    mechanism.place(Bitmap(advance, modes.underline).inverted());
  }
  mechanism.move_to(mechanism.position() + advance);
}

void Printer::add_picture(const Bitmap& picture, int wide, int tall) {
  mechanism.count_dots(picture.width() * wide, picture.height() * tall);
  const int end = mechanism.position() + picture.width() * wide;
  if (end > mechanism.room()) {
    object("the picture is wider than the paper");
  }
  mechanism.place(picture, wide, tall);
  mechanism.move_to(end);
}

void Printer::print_picture(const Bitmap& picture, int wide, int tall) {
  if (picture.width() == 0 || picture.height() == 0) {
    object("there is no picture to print");
  } else if (at_line_start()) {
    add_picture(picture, wide, tall);
    mechanism.print_line(0);
  }
}

} // namespace mazespool::preview::virtual_printer
