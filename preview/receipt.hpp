#pragma once

#include "preview/bitmap.hpp"
#include "preview/reading.hpp"
#include "renderers/spec/model.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace mazespool::preview {

/// A character from the printer's own font, and the box of dots that it fills.
struct PrintedCharacter {
  char32_t letter = U' ';
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  bool bold = false;
  /// White on black.
  bool inverse = false;
  bool upside_down = false;
};

/// The paper that a stream leaves. Rows count from the first one printed.
struct Receipt : Reading {
  /// Pictures, custom characters and underlines, as wide as the printer's line.
  Bitmap dots;
  /// In the order printed. Plain spaces are left out.
  std::vector<PrintedCharacter> characters;
  /// The number of rows above each cut.
  std::vector<int> cuts;

  /// The built-in characters as UTF-8, a line of print to a line, with spaces for the gaps.
  [[nodiscard]] std::string text() const;
};

/// Without ink, the paper is as long and has the same faults, but no dots are set.
enum class Inked { no, yes };

/// A virtual ESC/POS printer. Throws Refusal only if the paper would pass kMostPixels.
Receipt read_receipt(std::string_view bytes, const spec::Model& model, Inked inked = Inked::yes);

} // namespace mazespool::preview
