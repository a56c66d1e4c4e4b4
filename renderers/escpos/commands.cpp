#include "renderers/escpos/commands.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace mazespool::renderers::escpos {
namespace {

using namespace std::string_view_literals;

constexpr auto kInitialize = "\x1B@"sv;
constexpr auto kLeaveChineseMode = "\x1C."sv;
constexpr auto kCodePage437 = "\x1Bt\0"sv;
constexpr auto kLeftMargin = "\x1DL"sv;
constexpr auto kAlign = "\x1B\x61"sv;
constexpr auto kPrintMode = "\x1B!"sv;
constexpr auto kNoLineSpacing = "\x1B\x33\0"sv;
constexpr auto kUsualLineSpacing = "\x1B\x32"sv;
constexpr auto kCustomCharacters = "\x1B%"sv;
constexpr auto kDefineGlyphs = "\x1B&\x03"sv;
constexpr auto kRaster = "\x1Dv0\0"sv;
constexpr auto kDoubleSizeRaster = "\x1Dv0\x03"sv;
constexpr auto kColumnsOf24Dots = "\x1B*\x21"sv;
constexpr auto kFeedAndCut = "\x1DVB\x30"sv;
constexpr auto kFeedToTearBar = "\x1B\x32\x1B\x64\x08"sv;

std::string two_bytes(std::size_t number) {
  return {static_cast<char>(number & 0xFF), static_cast<char>(number >> 8)};
}

/// A printer obeys DLE EOT, DLE ENQ and DLE DC4 even inside dots. One dot more is invisible.
std::string without_real_time_commands(std::string dots) {
  for (std::size_t at = dots.find('\x10'); at < dots.size() - 1; at = dots.find('\x10', at + 1)) {
    if ("\x04\x05\x14"sv.find(dots[at + 1]) != std::string_view::npos) {
      dots[at] = '\x18';
    }
  }
  return dots;
}

/// The width, and then three bytes for each column, without the blank columns on the right.
void append_columns(const Glyph& glyph, std::string& bytes) {
  const unsigned inked = std::reduce(glyph.rows.begin(), glyph.rows.end(), 0U, std::bit_or{});
  const int columns = inked == 0 ? 0 : 12 - std::countr_zero(inked);
  bytes += static_cast<char>(columns);
  for (int column = 0; column < columns; ++column) {
    unsigned dots = 0;
    for (const unsigned row : glyph.rows) {
      dots = dots << 1 | (row >> (11 - column) & 1);
    }
    bytes += {static_cast<char>(dots >> 16), static_cast<char>(dots >> 8), static_cast<char>(dots)};
  }
}

std::string_view tear_off(const spec::ReceiptFacts& printer) {
  return printer.cutter ? kFeedAndCut : kFeedToTearBar;
}

} // namespace

Commands& Commands::send(std::string_view command) {
  sheet_.bytes += command;
  sheet_.boundaries.push_back(static_cast<std::uint32_t>(size()));
  return *this;
}

Commands& Commands::switch_mode(bool& mode, bool on, std::string_view prefix, char when_on) {
  if (std::exchange(mode, on) != on) {
    send(std::string(prefix) + (on ? when_on : '\0'));
  }
  return *this;
}

Commands& Commands::initialize() {
  modes_ = {};
  send(kInitialize);
  if (printer_.may_start_in_chinese) {
    send(kLeaveChineseMode);
  }
  return *this;
}

Commands& Commands::left_margin(Dots margin) {
  const bool changes = std::exchange(modes_.margin, margin) != margin;
  if (changes) {
    send(std::string(kLeftMargin) + two_bytes(margin.value));
  }
  return *this;
}

Commands& Commands::centred(bool on) {
  return switch_mode(modes_.centred, on, kAlign, 1);
}

Commands& Commands::large(bool on) {
  return switch_mode(modes_.large, on, kPrintMode, 0x38);
}

Commands& Commands::custom_characters(bool on) {
  return switch_mode(modes_.custom, on, kCustomCharacters, 1);
}

Commands& Commands::tight_lines(bool on) {
  const bool changes = std::exchange(modes_.tight, on) != on;
  if (changes) {
    send(on ? kNoLineSpacing : kUsualLineSpacing);
  }
  return *this;
}

Commands& Commands::define_glyphs(char first, std::span<const Glyph> glyphs) {
  std::string command(kDefineGlyphs);
  command += {first, static_cast<char>(first + glyphs.size() - 1)};
  for (const Glyph& glyph : glyphs) {
    append_columns(glyph, command);
  }
  return send(without_real_time_commands(command));
}

Commands& Commands::line(std::string_view text) {
  const auto past_ascii = [](unsigned char c) { return c > 127; };
  if (!modes_.code_page_chosen && std::ranges::any_of(text, past_ascii)) {
    modes_.code_page_chosen = true;
    send(kCodePage437);
  }
  text = text.substr(0, text.find_last_not_of(' ') + 1);
  // With no spacing, a line that holds nothing does not advance.
  sheet_.bytes += text.empty() && modes_.tight ? " " : text;
  return end_line();
}

Commands& Commands::end_line() {
  send("\n");
  sheet_.printed_end = sheet_.boundaries.back();
  return *this;
}

Commands& Commands::columns(std::string_view dots) {
  if (!dots.empty()) {
    sheet_.bytes += without_real_time_commands(std::string(kColumnsOf24Dots) +
                                               two_bytes(dots.size() / 3) + std::string(dots));
    return end_line();
  }
  return line("");
}

Commands& Commands::raster(std::string_view rows, int stride, Scale scale) {
  std::string command(scale == Scale::twice ? kDoubleSizeRaster : kRaster);
  command += two_bytes(stride) + two_bytes(rows.size() / stride);
  command += rows;
  send(without_real_time_commands(std::move(command)));
  sheet_.printed_end = sheet_.boundaries.back();
  return *this;
}

Commands Commands::fork() const {
  Commands fork(printer_);
  fork.modes_ = modes_;
  return fork;
}

void Commands::adopt(const Commands& fork) {
  const auto offset = static_cast<std::uint32_t>(size());
  for (const std::uint32_t boundary : fork.sheet_.boundaries) {
    sheet_.boundaries.push_back(offset + boundary);
  }
  sheet_.bytes += fork.sheet_.bytes;
  sheet_.printed_end = offset + fork.sheet_.printed_end;
  modes_ = fork.modes_;
}

spec::Sheet Commands::finish() && {
  send(tear_off(printer_));
  add_recovery(sheet_, printer_);
  return std::move(sheet_);
}

void add_recovery(spec::Sheet& sheet, const spec::ReceiptFacts& printer) {
  std::vector<std::uint32_t> lengths(sheet.boundaries.size());
  std::adjacent_difference(sheet.boundaries.begin(), sheet.boundaries.end(), lengths.begin());
  sheet.abort = std::string(kInitialize) + std::string(tear_off(printer));
  // NULs fill up whatever command the printer is in the middle of, and are ignored after it.
  sheet.resync = std::string(lengths.empty() ? 0 : std::ranges::max(lengths), '\0') + sheet.abort;
}

} // namespace mazespool::renderers::escpos
