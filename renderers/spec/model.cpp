#include "renderers/spec/model.hpp"

#include "base/option_table.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <array>

namespace mazespool::spec {
namespace {

using Mm = Millimetres;

constexpr Model receipt(std::string_view name, std::string_view description, ReceiptFacts facts) {
  const Mm width = to_millimetres(facts.line, facts.dpi);
  return {name, description, Language::escpos, width, {}, width, {}, facts};
}

constexpr ReceiptFacts epson(int dots, int dpi, bool confirms) {
  return {.line = Dots(dots),
          .dpi = dpi,
          .cutter = true,
          .custom_characters = Support::yes,
          .motion_units_per_dot = 2,
          .extended_commands = true,
          .confirms_printing = confirms};
}

constexpr ReceiptFacts clone(int dots, bool cutter) {
  return {.line = Dots(dots), .dpi = 203, .cutter = cutter, .may_start_in_chinese = true};
}

constexpr Model page(std::string_view name, std::string_view description, Mm width, Mm length) {
  const Mm margins(2 * 14);
  return {name, description, Language::pdf, width, length, width - margins, length - margins};
}

constexpr PlotterFacts kCasio{.feed_back = Mm(200), .millimetres_per_second = 52};

constexpr std::array kModels{
    receipt("tm-t88v", "Epson TM-T88IV and V, 80 mm", epson(512, 180, true)),
    receipt("tm-t88iii", "Epson TM-T88III, 80 mm", epson(512, 180, false)),
    receipt("tm-t20ii", "Epson TM-T20II, T20III and m30III, 80 mm", epson(576, 203, true)),
    receipt("pos-5890", "POS-5890 and its clones, 58 mm", clone(384, false)),
    receipt("generic-58", "any 58 mm ESC/POS printer", clone(384, false)),
    receipt("generic-80", "any 80 mm ESC/POS printer", clone(576, true)),
    // The FP-100's area is assumed, so a fitted sheet keeps well inside it.
    Model{"fp-100",
          "Casio FP-100 plotter, single sheets",
          Language::casio,
          Mm(192),
          Mm(240),
          Mm(180),
          Mm(200),
          {},
          kCasio},
    Model{"fa-10",
          "Casio FA-10 and FA-11 plotters, 114 mm roll",
          Language::casio,
          Mm(96),
          {},
          Mm(96),
          {},
          {},
          kCasio},
    page("a4", "office printer, A4 (PDF)", Mm(210), Mm(297)),
    page("letter", "office printer, US Letter (PDF)", Mm(215.9), Mm(279.4)),
};

void require(Language language, const Model& model, const OptionValue& value) {
  if (model.language != language) {
    throw UsageError(fmt::format("--{} does not apply to {}", value.option.name, model.name));
  }
}

ReceiptFacts& receipt_of(Model& model, const OptionValue& value) {
  require(Language::escpos, model, value);
  return model.receipt;
}

PlotterFacts& plotter_of(Model& model, const OptionValue& value) {
  require(Language::casio, model, value);
  return model.plotter;
}

void set_width(Model& model, const OptionValue& value) {
  if (model.language == Language::casio) {
    model.width = model.fitted_width = Mm(value.decimal(40, 400));
  } else {
    receipt_of(model, value).line = Dots(value.whole(192, 1024));
  }
}

void set_length(Model& model, const OptionValue& value) {
  require(Language::casio, model, value);
  model.length = model.fitted_length = Mm(value.decimal(80, 900));
}

template <auto Fact, auto To>
void set_fact(Model& model, const OptionValue& value) {
  if (value.flag()) {
    receipt_of(model, value).*Fact = To;
  }
}

const OptionTable<Model>& option_table() {
  using enum OptionKind;
  using Value = const OptionValue&;
  static const OptionTable<Model> table{
      {{"width", value, "N", "printable width: dots on a receipt, millimetres on a plotter"},
       set_width},
      {{"length", value, "MM", "length of a plotter's single sheets"}, set_length},
      {{"dpi", value, "N", "a receipt printer's resolution"},
       [](Model& model, Value v) { receipt_of(model, v).dpi = v.whole(100, 400); }},
      {{"cutter", flag, "", "the printer has a cutter"}, set_fact<&ReceiptFacts::cutter, true>},
      {{"no-cutter", flag, "", "feed to the tear bar instead of cutting"},
       set_fact<&ReceiptFacts::cutter, false>},
      {{"custom-characters", flag, "", "the printer can define characters (see 'printer test')"},
       set_fact<&ReceiptFacts::custom_characters, Support::yes>},
      {{"no-custom-characters", flag, "", "the printer cannot define characters"},
       set_fact<&ReceiptFacts::custom_characters, Support::no>},
      {{"feed-back", value, "MM", "how far a plotter can feed the paper back"},
       [](Model& model, Value v) { plotter_of(model, v).feed_back = Mm(v.decimal(100, 400)); }},
      {{"speed", value, "MM", "a plotter's speed in millimetres a second, for estimates"},
       [](Model& model, Value v) {
         plotter_of(model, v).millimetres_per_second = v.decimal(1, 1000);
       }},
  };
  return table;
}

std::string opposite_of(const std::string& option) {
  return option.starts_with("no-") ? option.substr(3) : "no-" + option;
}

} // namespace

std::span<const Model> models() {
  return kModels;
}

const std::vector<OptionInfo>& model_options() {
  static const std::vector<OptionInfo> infos = infos_of(option_table());
  return infos;
}

Model find_model(std::string_view name, const Settings& overrides) {
  const auto* found = std::ranges::find(kModels, lower_case(name), &Model::name);
  if (found == kModels.end()) {
    std::array<std::string_view, kModels.size()> names;
    std::ranges::transform(kModels, names.begin(), &Model::name);
    throw UsageError(fmt::format("there is no model {}", in_quotes(name)),
                     fmt::format("the models are {}", fmt::join(names, ", ")));
  }
  refuse_unknown(overrides, model_options());
  for (const auto& [option, values] : overrides) {
    if (overrides.contains(opposite_of(option))) {
      throw UsageError(fmt::format("--{} contradicts --{}", option, opposite_of(option)));
    }
  }
  Model model = *found;
  apply_options(option_table(), overrides, model);
  return model.language == Language::escpos ? receipt(model.name, model.description, model.receipt)
                                            : model;
}

Settings merge_overrides(Settings overrides, const Settings& changes) {
  for (const auto& [option, values] : changes) {
    overrides.erase(option);
    overrides.erase(opposite_of(option));
  }
  overrides.insert(changes.begin(), changes.end());
  return overrides;
}

} // namespace mazespool::spec
