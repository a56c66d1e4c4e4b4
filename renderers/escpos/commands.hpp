#pragma once

#include "renderers/spec/model.hpp"
#include "renderers/spec/sheet.hpp"

#include <array>
#include <span>
#include <string_view>

namespace mazespool::renderers::escpos {

/// A custom character.
struct Glyph {
  static constexpr std::uint16_t kFullRow = 0xFFF;

  spec::GlyphRows rows{};

  static Glyph solid() {
    Glyph glyph;
    glyph.rows.fill(kFullRow);
    return glyph;
  }

  bool operator==(const Glyph&) const = default;
};

/// How many of the printer's dots, each way, one dot of a picture becomes.
enum class Scale { single = 1, twice = 2 };

/// Writes one sheet in ESC/POS. A setting is sent only when it changes, and a command ends only at
/// the start of a line.
class Commands {
public:
  explicit Commands(const spec::ReceiptFacts& printer) : printer_(printer) {}

  [[nodiscard]] const spec::ReceiptFacts& printer() const { return printer_; }
  [[nodiscard]] std::size_t size() const { return sheet_.bytes.size(); }

  Commands& initialize();
  Commands& left_margin(Dots margin);
  Commands& centred(bool on);
  /// Twice as wide, twice as tall, and bold.
  Commands& large(bool on);
  /// Whether lines touch, or have the printer's usual gap.
  Commands& tight_lines(bool on);
  Commands& custom_characters(bool on);
  Commands& define_glyphs(char first, std::span<const Glyph> glyphs);
  /// Prints one line in code page 437. It holds no control bytes.
  Commands& line(std::string_view text);
  /// Prints at most 255 rows of `stride` bytes, with the leftmost dot in the high bit.
  Commands& raster(std::string_view rows, int stride, Scale scale);
  /// Prints a line that is a picture: three bytes for each column, with the top dot in the high
  /// bit.
  Commands& columns(std::string_view dots);

  /// A writer with the same settings and no bytes, for trying a way to print something.
  [[nodiscard]] Commands fork() const;
  /// Goes on with what a fork of this writer has written.
  void adopt(const Commands& fork);

  /// Cuts, or feeds to the tear bar.
  spec::Sheet finish() &&;

private:
  struct Modes {
    Dots margin;
    bool centred = false;
    bool large = false;
    bool tight = false;
    bool custom = false;
    bool code_page_chosen = false;
  };

  Commands& send(std::string_view command);
  Commands& end_line();
  Commands& switch_mode(bool& mode, bool on, std::string_view prefix, char when_on);

  spec::ReceiptFacts printer_;
  Modes modes_;
  spec::Sheet sheet_;
};

/// Fills in how to give up `sheet`, whose bytes and boundaries are complete.
void add_recovery(spec::Sheet& sheet, const spec::ReceiptFacts& printer);

} // namespace mazespool::renderers::escpos
