// The corrections that make a model fit one printer.

#include "base/option_table.hpp"
#include "base/text.hpp"
#include "renderers/spec/block_glyph.hpp"
#include "renderers/spec/model.hpp"
#include "renderers/spec/nearest_model.hpp"
#include "renderers/spec/pen_command.hpp"
#include "renderers/spec/plotters.hpp"

#include <fmt/format.h>

namespace mazespool::spec {
namespace {

using Mm = Millimetres;

[[noreturn]] void refuse_for(const Model& model, const OptionValue& value) {
  throw UsageError(fmt::format("--{} does not apply to {}", value.option.name, model.name));
}

template <class Facts>
Facts& facts_for(Model& model, const OptionValue& value) {
  if (!std::holds_alternative<Facts>(model.facts)) {
    refuse_for(model, value);
  }
  return std::get<Facts>(model.facts);
}

constexpr auto receipt_of = facts_for<ReceiptFacts>;
constexpr auto plotter_of = facts_for<PlotterFacts>;

/// Along the machine's own x and y.
std::pair<Mm, Mm> reach_of(const Model& model) {
  const Mm length = model.length.value_or(Mm(0));
  return model.plotter().turned ? std::pair(length, model.width) : std::pair(model.width, length);
}

void set_paper(Model& model, const OptionValue& value) {
  if (model.has_bed()) {
    load_paper(model, value.text);
  } else if (model.takes_one_document() && model_named(value.text).takes_one_document()) {
    model = model_named(value.text);
  } else {
    refuse_for(model, value);
  }
}

void set_width(Model& model, const OptionValue& value) {
  if (model.has_bed()) {
    set_reach(model, Mm(value.millimetres(80, 900)), reach_of(model).second);
  } else if (model.draws_with_pen()) {
    model.width = model.fitted_width = Mm(value.millimetres(40, 400));
  } else {
    receipt_of(model, value).line = Dots(value.whole(192, 1024));
  }
}

void set_length(Model& model, const OptionValue& value) {
  plotter_of(model, value);
  const Mm length(value.millimetres(80, 900));
  if (model.has_bed()) {
    set_reach(model, reach_of(model).first, length);
  } else {
    model.length = model.fitted_length = length;
  }
}

void set_feed_back(Model& model, const OptionValue& value) {
  if (model.has_bed()) {
    refuse_for(model, value);
  }
  plotter_of(model, value).feed_back = Mm(value.millimetres(100, 400));
}

void set_pens(Model& model, const OptionValue& value) {
  PlotterFacts& plotter = plotter_of(model, value);
  plotter.pens = value.whole(1, plotter.most_pens);
}

PenCommands& pen_commands_of(Model& model, const OptionValue& value) {
  std::optional<PenCommands>& commands = plotter_of(model, value).pen_commands;
  if (!commands) {
    refuse_for(model, value);
  }
  return *commands;
}

template <bool To>
void set_homing(Model& model, const OptionValue& value) {
  pen_commands_of(model, value);
  plotter_of(model, value).homes = value.flag() && To;
}

template <bool To>
void set_arcs(Model& model, const OptionValue& value) {
  if (!model.has_bed()) {
    refuse_for(model, value);
  }
  if (value.flag()) {
    plotter_of(model, value).draws_arcs = To;
  }
}

/// The same code lifts one machine's pen and fires another's laser, so nothing is guessed.
void require_owners_facts(const Model& model) {
  if (!model.draws_with_pen()) {
    return;
  }
  const std::optional<PenCommands>& commands = model.plotter().pen_commands;
  if (commands && (model.width == Mm(0) || commands->up.empty() || commands->down.empty())) {
    throw UsageError(
        fmt::format("{} needs the size of its bed, and the commands for its pen", model.name),
        "for example: --width 210 --length 297 --pen-up 'G0 Z3' --pen-down 'G1 Z0 F1000'");
  }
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
      {{"paper", value, "NAME", "a4, letter, a3 or tabloid, in a plotter or an office printer"},
       set_paper},
      {{"width", value, "N", "printable width: dots on a receipt, millimetres on a plotter"},
       set_width},
      {{"length", value, "MM", "length of a plotter's single sheets, or of its bed"}, set_length},
      {{"dpi", value, "N", "a receipt printer's resolution"},
       [](Model& model, Value v) { receipt_of(model, v).dpi = v.whole(100, 400); }},
      {{"cutter", flag, "", "the printer has a cutter"}, set_fact<&ReceiptFacts::cutter, true>},
      {{"no-cutter", flag, "", "feed to the tear bar instead of cutting"},
       set_fact<&ReceiptFacts::cutter, false>},
      {{"custom-characters", flag, "", "the printer can define characters (see 'printer test')"},
       set_fact<&ReceiptFacts::custom_characters, Support::yes>},
      {{"no-custom-characters", flag, "", "the printer cannot define characters"},
       set_fact<&ReceiptFacts::custom_characters, Support::no>},
      {{"double-size", flag, "",
        "the printer can double a picture, which makes it quicker to send"},
       set_fact<&ReceiptFacts::double_size, true>},
      {{"no-double-size", flag, "", "for a printer whose mazes come out at half their size"},
       set_fact<&ReceiptFacts::double_size, false>},
      {{"column-pictures", flag, "", "for a printer that makes stray letters of pictures"},
       set_fact<&ReceiptFacts::column_pictures, true>},
      {{"no-column-pictures", flag, "", "send pictures in the usual way"},
       set_fact<&ReceiptFacts::column_pictures, false>},
      {{"block-glyph", text_file, "FILE",
        "a picture of 12x24 dots for the walls of --style blocks"},
       [](Model& model, Value v) { receipt_of(model, v).block_glyph = read_block_glyph(v.text); }},
      {{"no-block-glyph", flag, "", "solid walls again"},
       set_fact<&ReceiptFacts::block_glyph, std::nullopt>},
      {{"pens", value, "N", "how many of a plotter's pens are good, from the first on"}, set_pens},
      {{"pen-up", value, "GCODE", "lifts a GRBL plotter's pen; put ; between lines"},
       [](Model& model, Value v) { pen_commands_of(model, v).up = read_pen_command(v); }},
      {{"pen-down", value, "GCODE", "lowers it"},
       [](Model& model, Value v) { pen_commands_of(model, v).down = read_pen_command(v); }},
      {{"home", flag, "", "a GRBL plotter finds its corner by its switches before each sheet"},
       set_homing<true>},
      {{"no-home", flag, "", "its corner is where the pen stands"}, set_homing<false>},
      {{"arcs", flag, "", "the plotter draws arcs, as an HP 7440A does with its cartridge"},
       set_arcs<true>},
      {{"no-arcs", flag, "", "send arcs as short lines"}, set_arcs<false>},
      {{"feed-back", value, "MM", "how far a Casio plotter can feed the paper back"},
       set_feed_back},
      {{"speed", value, "MM", "a plotter's speed in millimetres a second"},
       [](Model& model, Value v) {
         plotter_of(model, v).millimetres_per_second = v.millimetres(1, 1000);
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

const Model& model_named(std::string_view name) {
  const auto found = std::ranges::find(models(), lower_case(name), &Model::name);
  if (found == models().end()) {
    throw UsageError(fmt::format("there is no model {}", in_quotes(name)),
                     hint_for_unknown_model(name));
  }
  return *found;
}

Model corrected(Model model, const Settings& overrides) {
  refuse_unknown(overrides, model_options());
  for (const auto& [option, values] : overrides) {
    if (overrides.contains(opposite_of(option))) {
      throw UsageError(fmt::format("--{} contradicts --{}", option, opposite_of(option)));
    }
  }
  apply_options(option_table(), overrides, model);
  if (model.has_dot_grid()) {
    model.width = model.fitted_width = to_millimetres(model.receipt().line, model.receipt().dpi);
  }
  require_owners_facts(model);
  return model;
}

Model find_model(std::string_view name, const Settings& overrides) {
  return corrected(model_named(name), overrides);
}

Settings merge_overrides(Settings overrides, const Settings& changes) {
  for (const auto& [option, values] : changes) {
    overrides.erase(option);
    overrides.erase(opposite_of(option));
  }
  // A paper takes the place of a size that was given before.
  if (changes.contains("paper")) {
    overrides.erase("width");
    overrides.erase("length");
  }
  overrides.insert(changes.begin(), changes.end());
  return overrides;
}

} // namespace mazespool::spec
