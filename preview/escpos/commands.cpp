#include "preview/escpos/commands.hpp"

#include "preview/escpos/code_page.hpp"
#include "preview/escpos/pictures.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace mazespool::preview::virtual_printer {
namespace {

using Count = std::uint64_t;

template <Count Bytes>
Count fixed(Parameters /*p*/) {
  return Bytes;
}

Count to_nul(Parameters p) {
  return std::min(p.bytes.find('\0'), p.bytes.size()) + 1;
}

Count characters_length(Parameters p) {
  Count length = 3;
  for (int code = p[1]; code <= p[2]; ++code) {
    length += 1 + p[0] * p[length];
  }
  return length;
}

Count columns_length(Parameters p) {
  return 3 + p.word(1) * (p[0] >= 32 ? 3 : 1);
}

Count raster_length(Parameters p) {
  return 6 + static_cast<Count>(p.word(2)) * p.word(4);
}

Count function_length(Parameters p) {
  return 3 + p.word(1);
}

Count long_function_length(Parameters p) {
  return 5 + p.word(1) + (static_cast<Count>(p.word(3)) << 16);
}

Count barcode_length(Parameters p) {
  return p[0] < 'A' ? 1 + to_nul(p.from(1)) : 2 + p[1];
}

/// For commands that change nothing on the paper.
void accept(Printer& /*printer*/, Parameters /*p*/) {}

void skip(Printer& printer, Parameters /*p*/) {
  printer.object("the preview does not know this command, and skips it");
}

/// For modes that the preview knows only as switched off.
void skip_unless_off(Printer& printer, Parameters p) {
  if (p.choice() != 0) {
    skip(printer, p);
  }
}

template <bool Modes::* Mode>
void set_flag(Printer& printer, Parameters p) {
  printer.modes.*Mode = p.on();
}

template <int Modes::* Mode>
void set_number(Printer& printer, Parameters p) {
  printer.modes.*Mode = p[0];
}

void initialize(Printer& printer, Parameters /*p*/) {
  printer.modes = {};
  printer.mechanism.reset();
}

void set_print_mode(Printer& printer, Parameters p) {
  Modes& modes = printer.modes;
  modes.font = p.on() ? kFontB : kFontA;
  modes.bold = (p[0] & 0x08) != 0;
  modes.tall = 1 + (p[0] >> 4 & 1);
  modes.wide = 1 + (p[0] >> 5 & 1);
  modes.underline = p[0] >> 7;
}

void set_size(Printer& printer, Parameters p) {
  printer.modes.wide = 1 + (p[0] >> 4 & 7);
  printer.modes.tall = 1 + (p[0] & 7);
}

void set_code_page(Printer& printer, Parameters p) {
  if (find_code_page(p[0]) != nullptr) {
    printer.modes.code_page = p[0];
  } else {
    printer.object("the preview does not know code page " + std::to_string(p[0]));
  }
}

void set_tabs(Printer& printer, Parameters p) {
  constexpr std::size_t kMostTabs = 32;
  Modes& modes = printer.modes;
  modes.tabs.clear();
  for (std::size_t i = 0; p[i] != 0 && i < kMostTabs; ++i) {
    modes.tabs.push_back(p[i] * (modes.font.width + modes.letter_spacing) * modes.wide);
  }
}

void tab(Printer& printer, Parameters /*p*/) {
  const auto& tabs = printer.modes.tabs;
  const auto next =
      std::ranges::find_if(tabs, [&](int stop) { return stop > printer.mechanism.position(); });
  if (next != tabs.end()) {
    printer.mechanism.move_to(*next);
  }
}

void move_within_line(Printer& printer, int position) {
  if (position < 0 || position > printer.mechanism.room()) {
    return printer.object("the position is off the paper");
  }
  printer.mechanism.move_to(position);
}

void move_by(Printer& printer, Parameters p) {
  const int units = static_cast<std::int16_t>(p.word(0));
  move_within_line(printer, printer.mechanism.position() + printer.dots_across(units));
}

template <int Layout::* Length>
void set_layout(Printer& printer, Parameters p) {
  if (printer.at_line_start()) {
    printer.mechanism.layout.*Length = printer.dots_across(p.word(0));
  }
}

void align(Printer& printer, Parameters p) {
  int& alignment = printer.mechanism.layout.alignment;
  if (p.choice() <= 2 && p.choice() != alignment && printer.at_line_start()) {
    alignment = p.choice();
  }
}

void turn_over(Printer& printer, Parameters p) {
  bool& upside_down = printer.mechanism.layout.upside_down;
  if (p.on() != upside_down && printer.at_line_start()) {
    upside_down = p.on();
  }
}

void cut(Printer& printer, Parameters p) {
  if (!printer.facts.cutter) {
    return printer.object("this model has no cutter");
  }
  if (!printer.at_line_start()) {
    return;
  }
  const bool feeds_first = p[0] >= 'A';
  const double to_cutter = kCutterDistance.value / to_millimetres(Dots(1), printer.facts.dpi).value;
  printer.mechanism.print_line(printer.dots_down(p[1]));
  printer.mechanism.cut(feeds_first ? 0 : static_cast<int>(std::lround(to_cutter)));
}

using P = Parameters;

// In octal, \020 is DLE, \033 ESC, \034 FS and \035 GS.
constexpr auto kCommands = std::to_array<Command>({
    {"\t", fixed<0>, tab},
    {"\n", fixed<0>, [](Printer& to, P) { to.mechanism.print_line(to.modes.line_spacing); }},
    {"\f", fixed<0>, accept},
    {"\r", fixed<0>, accept},
    {"\020\004", fixed<1>, accept},
    {"\020\005", fixed<1>, accept},
    {"\020\024", [](P p) -> Count { return p[0] == 8 ? 8 : 3; }, accept},
    {"\030", fixed<0>, accept},
    {"\033 ", fixed<1>, [](Printer& to, P p) { to.modes.letter_spacing = to.dots_across(p[0]); }},
    {"\033!", fixed<1>, set_print_mode},
    {"\033$", fixed<2>, [](Printer& to, P p) { move_within_line(to, to.dots_across(p.word(0))); }},
    {"\033%", fixed<1>, set_flag<&Modes::custom>},
    {"\033&", characters_length, define_characters},
    {"\033(", function_length, skip},
    {"\033*", columns_length, column_picture},
    {"\033-", fixed<1>, [](Printer& to, P p) { to.modes.underline = std::min(p.choice(), 2); }},
    {"\0332", fixed<0>, [](Printer& to, P) { to.modes.line_spacing = kDefaultLineSpacing; }},
    {"\0333", fixed<1>, [](Printer& to, P p) { to.modes.line_spacing = to.dots_down(p[0]); }},
    {"\033=", fixed<1>, accept},
    {"\033?", fixed<1>, [](Printer& to, P p) { to.modes.glyphs.erase({to.modes.font, p[0]}); }},
    {"\033@", fixed<0>, initialize},
    {"\033B", fixed<2>, accept},
    {"\033D", to_nul, set_tabs},
    {"\033E", fixed<1>, set_flag<&Modes::bold>},
    {"\033G", fixed<1>, set_flag<&Modes::bold>},
    {"\033J", fixed<1>, [](Printer& to, P p) { to.mechanism.print_line(to.dots_down(p[0])); }},
    {"\033L", fixed<0>, skip},
    {"\033M", fixed<1>, [](Printer& to, P p) { to.modes.font = p.on() ? kFontB : kFontA; }},
    {"\033R", fixed<1>, skip_unless_off},
    {"\033S", fixed<0>, accept},
    {"\033T", fixed<1>, skip},
    {"\033U", fixed<1>, accept},
    {"\033V", fixed<1>, skip_unless_off},
    {"\033W", fixed<8>, skip},
    {"\033\\", fixed<2>, move_by},
    {"\033a", fixed<1>, align},
    {"\033c", fixed<2>, accept},
    {"\033d", fixed<1>,
     [](Printer& to, P p) { to.mechanism.print_line(p[0] * to.modes.line_spacing); }},
    {"\033e", fixed<1>, skip},
    {"\033i", fixed<0>, cut},
    {"\033m", fixed<0>, cut},
    {"\033p", fixed<3>, accept},
    {"\033r", fixed<1>, skip_unless_off},
    {"\033t", fixed<1>, set_code_page},
    {"\033u", fixed<1>, accept},
    {"\033v", fixed<0>, accept},
    {"\033{", fixed<1>, turn_over},
    {"\034!", fixed<1>, skip_unless_off},
    {"\034&", fixed<0>, skip},
    {"\034(", function_length, skip},
    {"\034-", fixed<1>, skip_unless_off},
    {"\034.", fixed<0>, [](Printer& to, P) { to.chinese = false; }},
    {"\034C", fixed<1>, accept},
    {"\034S", fixed<2>, accept},
    {"\034p", fixed<2>, skip},
    {"\035!", fixed<1>, set_size},
    {"\035$", fixed<2>, skip},
    {"\035(", function_length, function_command},
    {"\035*", [](P p) -> Count { return 2 + p[0] * p[1] * 8; }, download_picture},
    {"\035/", fixed<1>, print_downloaded},
    {"\0358", long_function_length, long_function_command},
    {"\035B", fixed<1>, set_flag<&Modes::inverse>},
    {"\035H", fixed<1>, accept},
    {"\035I", fixed<1>, accept},
    {"\035L", fixed<2>, set_layout<&Layout::margin>},
    {"\035P", fixed<2>,
     [](Printer& to, P p) {
       to.modes.units_across = p[0];
       to.modes.units_down = p[1];
     }},
    {"\035V", [](P p) -> Count { return p[0] >= 'A' ? 2 : 1; }, cut},
    {"\035W", fixed<2>, set_layout<&Layout::area>},
    {"\035\\", fixed<2>, skip},
    {"\035a", fixed<1>, accept},
    {"\035b", fixed<1>, accept},
    {"\035f", fixed<1>, accept},
    {"\035h", fixed<1>, set_number<&Modes::barcode_height>},
    {"\035k", barcode_length, barcode},
    {"\035r", fixed<1>, accept},
    {"\035v", raster_length, raster_picture},
    {"\035w", fixed<1>, set_number<&Modes::barcode_module>},
    {"\035|", fixed<1>, accept},
});
static_assert(std::ranges::is_sorted(kCommands, {}, &Command::name));

} // namespace

const Command* find_command(std::string_view name) {
  const auto* found = std::ranges::lower_bound(kCommands, name, {}, &Command::name);
  return found != kCommands.end() && found->name == name ? found : nullptr;
}

} // namespace mazespool::preview::virtual_printer
