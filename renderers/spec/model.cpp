#include "renderers/spec/model.hpp"

#include "base/text.hpp"
#include "renderers/spec/plotters.hpp"
#include "renderers/spec/receipt_printers.hpp"

namespace mazespool::spec {
namespace {

using Mm = Millimetres;

Model office(std::string_view name, std::string_view description, Mm width, Mm length,
             OfficeFacts facts, Signs signs) {
  const Mm margins(2 * 14);
  return {.name = name,
          .description = description,
          .language = Language::pdf,
          .width = width,
          .length = length,
          .fitted_width = width - margins,
          .fitted_length = length - margins,
          .facts = facts,
          .signs = signs};
}

Model plotter(Model model, Language language, StatusProtocol protocol) {
  model.language = language;
  model.status_protocol = protocol;
  return model;
}

std::vector<Model> all_models() {
  std::vector<Model> rows{
      plotter(casio_fp_100(), Language::casio, StatusProtocol::none),
      plotter(casio_fa_10(), Language::casio, StatusProtocol::none),
      plotter(hp_7475a(), Language::hpgl, StatusProtocol::hpgl),
      plotter(hp_7440a(), Language::hpgl, StatusProtocol::hpgl),
      plotter(roland_dxy(), Language::hpgl, StatusProtocol::hpgl),
      plotter(grbl_plotter(), Language::gcode, StatusProtocol::grbl),
      office("a4", "office printer, A4 (PDF)", Mm(210), Mm(297), {"iso_a4_210x297mm"},
             {"ISO_A4_", "PDF"}),
      office("letter", "office printer, US Letter (PDF)", Mm(215.9), Mm(279.4),
             {"na_letter_8.5x11in"}, {"NA_LETTER_"}),
      office("a3", "office printer, A3 (PDF)", Mm(297), Mm(420), {"iso_a3_297x420mm"}, {"ISO_A3_"}),
      office("a5", "office printer, A5 (PDF)", Mm(148), Mm(210), {"iso_a5_148x210mm"}, {"ISO_A5_"}),
      office("legal", "office printer, US Legal (PDF)", Mm(215.9), Mm(355.6), {"na_legal_8.5x14in"},
             {"NA_LEGAL_"}),
      office("tabloid", "office printer, Tabloid (PDF)", Mm(279.4), Mm(431.8),
             {"na_ledger_11x17in"}, {"NA_LEDGER_"}),
  };
  rows.insert(rows.begin(), receipt_printers().begin(), receipt_printers().end());
  return rows;
}

/// The longest sign wins, so that a TM-T88III is not taken for a TM-T88.
std::string_view best_match(const std::string& identity, std::string_view Signs::* which) {
  std::string_view best;
  std::size_t longest = 0;
  for (const Model& model : models()) {
    for (const std::string_view sign : split(model.signs.*which, '|')) {
      if (sign.size() > longest && identity.find(lower_case(sign)) != std::string::npos) {
        longest = sign.size();
        best = model.name;
      }
    }
  }
  return best;
}

} // namespace

std::string_view name_of(Language language) {
  switch (language) {
  case Language::escpos:
    return "escpos";
  case Language::casio:
    return "casio";
  case Language::hpgl:
    return "hpgl";
  case Language::gcode:
    return "gcode";
  case Language::pdf:
    return "pdf";
  }
  no_such_case();
}

std::vector<std::string_view> file_endings(Language language) {
  switch (language) {
  case Language::escpos:
  case Language::casio:
    return {"bin"};
  case Language::hpgl:
    return {"hpgl", "plt", "hpg", "hgl"};
  case Language::gcode:
    return {"gcode", "nc", "ngc"};
  case Language::pdf:
    return {"pdf"};
  }
  no_such_case();
}

std::string_view Model::ipp_medium() const {
  const auto* office = std::get_if<OfficeFacts>(&facts);
  return office != nullptr ? office->medium : "";
}

std::span<const Model> models() {
  static const std::vector<Model> rows = all_models();
  return rows;
}

std::string_view guess_model(std::string_view identity) {
  const std::string lower = lower_case(identity);
  const std::string_view by_name = best_match(lower, &Signs::names);
  return by_name.empty() ? best_match(lower, &Signs::family) : by_name;
}

} // namespace mazespool::spec
