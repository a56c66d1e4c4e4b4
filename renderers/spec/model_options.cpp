// The corrections that make a model fit one printer.

#include "base/option_table.hpp"
#include "base/text.hpp"
#include "renderers/spec/model.hpp"

#include <fmt/format.h>

namespace mazespool::spec {
namespace {

using Mm = Millimetres;

template <class Facts>
Facts& facts_for(Model& model, const OptionValue& value) {
  if (!std::holds_alternative<Facts>(model.facts)) {
    throw UsageError(fmt::format("--{} does not apply to {}", value.option.name, model.name));
  }
  return std::get<Facts>(model.facts);
}

constexpr auto receipt_of = facts_for<ReceiptFacts>;
constexpr auto plotter_of = facts_for<PlotterFacts>;

void set_width(Model& model, const OptionValue& value) {
  if (model.draws_with_pen()) {
    model.width = model.fitted_width = Mm(value.decimal(40, 400));
  } else {
    receipt_of(model, value).line = Dots(value.whole(192, 1024));
  }
}

void set_length(Model& model, const OptionValue& value) {
  plotter_of(model, value);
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

const std::vector<OptionInfo>& model_options() {
  static const std::vector<OptionInfo> infos = infos_of(option_table());
  return infos;
}

Model find_model(std::string_view name, const Settings& overrides) {
  const auto found = std::ranges::find(models(), lower_case(name), &Model::name);
  if (found == models().end()) {
    std::vector<std::string_view> names(models().size());
    std::ranges::transform(models(), names.begin(), &Model::name);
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
  if (model.has_dot_grid()) {
    model.width = model.fitted_width = to_millimetres(model.receipt().line, model.receipt().dpi);
  }
  return model;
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
