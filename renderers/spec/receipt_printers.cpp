// Widths and resolutions are from escpos-printer-db (CC BY 4.0).

#include "renderers/spec/receipt_printers.hpp"

namespace mazespool::spec {
namespace {

enum Cutter : bool { kTears, kCuts };

constexpr ReceiptFacts epson(int dots, int dpi, Cutter cutter = kCuts) {
  return {.line = Dots(dots),
          .dpi = dpi,
          .cutter = cutter,
          .custom_characters = Support::yes,
          .motion_units_per_dot = 2,
          .extended_commands = true};
}

/// Trusted with no more than every maker's manual lists.
constexpr ReceiptFacts other_make(int dots, int dpi) {
  return {.line = Dots(dots), .dpi = dpi, .cutter = true};
}

constexpr ReceiptFacts clone(int dots, Cutter cutter) {
  return {.line = Dots(dots), .dpi = 203, .cutter = cutter, .may_start_in_chinese = true};
}

constexpr ReceiptFacts confirming(ReceiptFacts facts) {
  facts.confirms_printing = true;
  return facts;
}

constexpr ReceiptFacts with_chinese(ReceiptFacts facts) {
  facts.may_start_in_chinese = true;
  return facts;
}

constexpr ReceiptFacts single_size(ReceiptFacts facts) {
  facts.double_size = false;
  return facts;
}

constexpr ReceiptFacts kWincor{.line = Dots(576),
                               .dpi = 203,
                               .cutter = true,
                               .custom_characters = Support::no,
                               .column_pictures = true,
                               .font_width = Dots(13)};

constexpr Model receipt(std::string_view name, std::string_view description, ReceiptFacts facts,
                        Signs signs) {
  const Millimetres width = to_millimetres(facts.line, facts.dpi);
  return {.name = name,
          .description = description,
          .language = Language::escpos,
          .status_protocol = StatusProtocol::escpos,
          .width = width,
          .fitted_width = width,
          .facts = facts,
          .signs = signs};
}

// In doubt, the guess is the narrower and plainer model, whose sheets print on the others too. So a
// variant that its own name does not give away has no signs.
constexpr std::array kRows{
    receipt("tm-t88v", "Epson TM-T88IV and V, 80 mm", confirming(epson(512, 180)),
            {"TM-T88IV|TM-T88V"}),
    receipt("tm-t88iii", "Epson TM-T88II and III, 80 mm", epson(512, 180), {"TM-T|TM-T88II"}),
    receipt("tm-t20ii", "Epson TM-T20II, T20III and m30III, 80 mm", confirming(epson(576, 203)),
            {"TM-T20|TM-M30"}),
    receipt("tm-t70", "Epson TM-T70 and T70II, 80 mm", epson(512, 180), {"TM-T70"}),
    receipt("tm-t70-asia", "Epson TM-T70 for South Asia and China, 80 mm",
            with_chinese(epson(576, 203)), {}),
    receipt("tm-l90", "Epson TM-L90, 80 mm", epson(576, 203), {"TM-L90"}),
    receipt("tm-p80", "Epson TM-P80, portable, 80 mm", epson(576, 203, kTears), {"TM-P80"}),
    // The heads of these two have 640 dots, which only a roll of 83 mm has room for.
    receipt("ct-s651", "Citizen CT-S651, 80 mm", other_make(576, 203), {"CT-S651"}),
    receipt("srp-s300", "Bixolon SRP-S300, 80 mm", other_make(576, 203), {"SRP-S300"}),
    receipt("rp-f10", "Seiko RP-F10, 80 mm", other_make(576, 203), {}),
    receipt("rp-f10-58", "Seiko RP-F10, 58 mm", other_make(432, 203), {"RP-F10"}),
    receipt("metapace-t1", "Metapace T-1, 80 mm", other_make(504, 180), {"METAPACE"}),
    receipt("th230", "Wincor Nixdorf TH230, 80 mm", kWincor, {"TH230"}),
    receipt("itpp047", "Munbyn ITPP047, 80 mm", clone(512, kCuts), {"ITPP047"}),
    receipt("pos-5890", "POS-5890 and its clones, 58 mm", clone(384, kTears),
            {"5890|POS58|POS-58"}),
    receipt("nt-5890k", "Netum NT-5890K, 58 mm", clone(384, kTears), {"NT-5890"}),
    receipt("zj-5870", "Zijiang ZJ-5870, 58 mm", single_size(clone(384, kTears)), {"ZJ-5870"}),
    receipt("sunmi-v2", "Sunmi V2, 58 mm", clone(384, kTears), {"SUNMI|INNERPRINTER"}),
    receipt("generic-58", "any 58 mm ESC/POS printer", clone(384, kTears),
            {"", "58 PRINTER|ESC/POS|ESCPOS|BLUETOOTH PRINTER"}),
    receipt("generic-80", "any 80 mm ESC/POS printer", clone(576, kCuts),
            {"POS80|POS-80", "80 PRINTER"}),
};

} // namespace

std::span<const Model> receipt_printers() {
  return kRows;
}

} // namespace mazespool::spec
