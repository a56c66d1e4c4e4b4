#pragma once

#include "preview/escpos/mechanism.hpp"
#include "preview/escpos/parameters.hpp"

#include <map>
#include <string>
#include <vector>

namespace mazespool::preview::virtual_printer {

struct Font {
  int width;
  int height;

  auto operator<=>(const Font&) const = default;
};

inline constexpr Font kFontA{12, 24};
inline constexpr Font kFontB{9, 17};
inline constexpr int kDefaultLineSpacing = 30;

/// All that `ESC @` resets. Lengths are in dots.
struct Modes {
  Font font = kFontA;
  int wide = 1;
  int tall = 1;
  int underline = 0;
  int letter_spacing = 0;
  int line_spacing = kDefaultLineSpacing;
  int code_page = 0;
  bool bold = false;
  bool inverse = false;
  bool custom = false;
  /// Motion units to the inch; 0 for the model's own.
  int units_across = 0;
  int units_down = 0;
  int barcode_height = 162;
  int barcode_module = 3;
  int qr_module = 3;
  std::size_t qr_length = 0;
  std::vector<int> tabs{96, 192, 288, 384, 480};
  std::map<std::pair<Font, int>, Bitmap> glyphs;
  Bitmap stored_graphics;
  Bitmap downloaded_picture;
};

/// What the commands act on.
struct Printer {
  explicit Printer(const spec::ReceiptFacts& of_model)
      : facts(of_model), mechanism(paper, facts), chinese(facts.may_start_in_chinese) {}

  /// Reports a fault of the command being obeyed.
  void object(const std::string& what);
  /// Objects unless the line is empty, which many commands need.
  bool at_line_start();

  [[nodiscard]] int dots_across(int units) const;
  [[nodiscard]] int dots_down(int units) const;

  void print_character(int byte);
  /// Adds a picture to the waiting line.
  void add_picture(const Bitmap& picture, int wide, int tall);
  /// Prints a picture as a line of its own.
  void print_picture(const Bitmap& picture, int wide = 1, int tall = 1);

  spec::ReceiptFacts facts;
  Receipt paper;
  Mechanism mechanism;
  Modes modes;
  bool chinese;
  /// The command being obeyed; its name is empty for text.
  std::size_t offset = 0;
  std::string_view name;
};

/// A command's first bytes as the manual writes them, such as "GS v".
std::string spell(std::string_view name);

} // namespace mazespool::preview::virtual_printer
