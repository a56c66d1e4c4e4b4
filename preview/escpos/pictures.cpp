#include "preview/escpos/pictures.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace mazespool::preview::virtual_printer {
namespace {

constexpr int kMostRasterRows = 2303;

void need_extended_commands(Printer& printer) {
  if (!printer.facts.extended_commands) {
    printer.object("this model may not have the command");
  }
}

/// Prints in one of the four sizes that GS v and GS / share.
void print_in_mode(Printer& printer, const Bitmap& picture, int mode) {
  if (!printer.facts.double_size) {
    mode = 0;
  }
  printer.print_picture(picture, 1 + (mode & 1), 1 + (mode >> 1 & 1));
}

/// Codes are not encoded here: a hatched box takes about their room.
void print_stand_in(Printer& printer, int width, int height, const std::string& what) {
  if (!printer.at_line_start()) {
    return;
  }
  printer.object(what + " is shown as a hatched box");
  Bitmap box(std::min(width, printer.mechanism.room()), height);
  for (int y = 0; y < height; ++y) {
    for (int x = y % 8; x < box.width(); x += 8) {
      box.blacken(x, y);
    }
  }
  printer.print_picture(box);
}

void store_graphics(Printer& printer, Parameters p, bool by_columns) {
  const int wide = p[1];
  const int tall = p[2];
  const int width = p.word(4);
  const int height = p.word(6);
  const std::string_view data = p.from(8).bytes;
  const Bitmap picture = by_columns ? Bitmap::from_columns(data, (height + 7) / 8 * 8)
                                    : Bitmap::from_rows(data, width);
  if (picture.width() != width || picture.height() < height || std::min(wide, tall) < 1 ||
      std::max(wide, tall) > 2) {
    return printer.object("the picture's size or scale does not agree with its data");
  }
  printer.mechanism.count_dots(picture.width() * (wide * tall - 1), picture.height());
  printer.modes.stored_graphics = picture.stretched(wide, tall);
}

void graphics_function(Printer& printer, Parameters p) {
  const int function = p[1];
  if (function == 112 || function == 113) {
    store_graphics(printer, p.from(2), function == 113);
  } else if (function == 2 || function == 50) {
    printer.print_picture(std::exchange(printer.modes.stored_graphics, {}));
  } else {
    printer.object("graphics function " + std::to_string(function) + " is skipped");
  }
}

void symbol_function(Printer& printer, Parameters p) {
  Modes& modes = printer.modes;
  const int function = p[1];
  if (function == 67) {
    modes.qr_module = std::clamp(p[2], 1, 16);
  } else if (function == 80) {
    modes.qr_length = p.from(3).bytes.size();
  } else if (function == 81) {
    const int modules = static_cast<int>(std::sqrt(400 + 11 * modes.qr_length));
    const int side = std::min(modules * modes.qr_module, printer.mechanism.room());
    print_stand_in(printer, side, side, "a two-dimensional code");
  }
}

void run_function(Printer& printer, int family, Parameters p) {
  need_extended_commands(printer);
  if (family == 'L') {
    graphics_function(printer, p);
  } else if (family == 'k') {
    symbol_function(printer, p);
  } else if (family != 'H') {
    printer.object("function " + spell(std::string(1, static_cast<char>(family))) + " is skipped");
  } else if (!printer.facts.confirms_printing) {
    printer.object("this model cannot confirm printing");
  }
}

} // namespace

void define_characters(Printer& printer, Parameters p) {
  if (printer.facts.custom_characters == spec::Support::no) {
    return printer.object("this printer has no custom characters");
  }
  if (p[0] != 3 || p[1] < 32 || p[1] > p[2] || p[2] > 126) {
    return printer.object("a parameter is out of range");
  }
  const Font font = printer.modes.font;
  Parameters rest = p.from(3);
  for (int code = p[1]; code <= p[2]; ++code) {
    const int columns = rest[0];
    if (columns > font.width) {
      return printer.object("a character is wider than the font");
    }
    Bitmap glyph(font.width, font.height);
    glyph.paint(Bitmap::from_columns(rest.bytes.substr(1, 3 * columns), 24), 0, 0);
    printer.modes.glyphs[{font, code}] = std::move(glyph);
    rest = rest.from(1 + 3 * columns);
  }
}

void column_picture(Printer& printer, Parameters p) {
  if (!printer.facts.column_pictures) {
    need_extended_commands(printer);
  }
  const int mode = p[0];
  if ((mode & ~33) != 0 || p.word(1) == 0) {
    return printer.object("a parameter is out of range");
  }
  const int height = mode >= 32 ? 24 : 8;
  printer.add_picture(Bitmap::from_columns(p.from(3).bytes, height), 2 - (mode & 1), 24 / height);
}

void raster_picture(Printer& printer, Parameters p) {
  if (printer.facts.column_pictures) {
    printer.object("this model may not have the command");
  }
  if (p[0] != '0' || p.choice(1) > 3 || p.word(4) > kMostRasterRows) {
    return printer.object("a parameter is out of range");
  }
  print_in_mode(printer, Bitmap::from_rows(p.from(6).bytes, p.word(2) * 8), p.choice(1));
}

void download_picture(Printer& printer, Parameters p) {
  printer.modes.downloaded_picture = Bitmap::from_columns(p.from(2).bytes, p[1] * 8);
}

void print_downloaded(Printer& printer, Parameters p) {
  print_in_mode(printer, printer.modes.downloaded_picture, p.choice());
}

void barcode(Printer& printer, Parameters p) {
  constexpr int kModulesPerDigit = 8;
  const int digits = static_cast<int>(std::min<std::size_t>(p.bytes.size(), 255));
  print_stand_in(printer, digits * kModulesPerDigit * printer.modes.barcode_module,
                 printer.modes.barcode_height, "a barcode");
}

void function_command(Printer& printer, Parameters p) {
  run_function(printer, p[0], p.from(3));
}

void long_function_command(Printer& printer, Parameters p) {
  run_function(printer, p[0], p.from(5));
}

} // namespace mazespool::preview::virtual_printer
