#include "renderers/spec/plotters.hpp"

#include "base/refusal.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace mazespool::spec {
namespace {

using Mm = Millimetres;

/// What an HP-GL plotter's pen reaches on one paper, in its own steps.
struct HardClip {
  std::string_view model;
  std::string_view paper;
  int x = 0;
  int y = 0;
  std::optional<int> code;
};

constexpr std::array kHardClips = std::to_array<HardClip>({
    {"hp-7475a", "a4", 11040, 7721, 4},
    {"hp-7475a", "letter", 10365, 7962, 4},
    {"hp-7475a", "a3", 16158, 11040, 0},
    {"hp-7475a", "tabloid", 16640, 10365, 0},
    {"hp-7440a", "a4", 10900, 7650},
    {"hp-7440a", "letter", 10300, 7650},
    {"roland-dxy", "a4", 11880, 8400},
    {"roland-dxy", "letter", 10365, 7962},
    {"roland-dxy", "a3", 16800, 11880},
    {"roland-dxy", "tabloid", 16640, 10365},
});

/// The papers of office printers, which a flat bed of any size can hold.
void load_whole_sheet(Model& model, std::string_view paper, std::vector<std::string_view>& known) {
  for (const Model& office : models()) {
    if (office.takes_one_document() && office.length) {
      known.push_back(office.name);
      if (office.name == paper) {
        set_reach(model, office.width, *office.length);
      }
    }
  }
}

Model hpgl_plotter(std::string_view name, std::string_view description, PlotterFacts facts,
                   Signs signs) {
  facts.most_pens = facts.pens;
  Model model{
      .name = name, .description = description, .facts = facts, .signs = signs, .usual_baud = 9600};
  load_paper(model, "a4");
  return model;
}

PlotterFacts casio_facts() {
  return {.feed_back = Mm(200),
          .millimetres_per_second = 52,
          .pens = 4,
          .most_pens = 4,
          .step = kPlotterStep};
}

} // namespace

Model casio_fp_100() {
  // Its area is assumed, so a fitted sheet keeps well inside it.
  return {.name = "fp-100",
          .description = "Casio FP-100 plotter, single sheets",
          .width = Mm(192),
          .length = Mm(240),
          .fitted_width = Mm(180),
          .fitted_length = Mm(200),
          .facts = casio_facts()};
}

Model casio_fa_10() {
  return {.name = "fa-10",
          .description = "Casio FA-10 and FA-11 plotters, 114 mm roll",
          .width = Mm(96),
          .fitted_width = Mm(96),
          .facts = casio_facts()};
}

Model hp_7475a() {
  return hpgl_plotter(
      "hp-7475a", "HP 7475A plotter (HP-GL)",
      {.millimetres_per_second = 381, .pens = 6, .step = Mm(0.02488), .margin = Mm(2)}, {"7475A"});
}

Model hp_7440a() {
  // It knows arcs only with the Graphics Enhancement Cartridge.
  return hpgl_plotter("hp-7440a", "HP 7440A ColorPro plotter (HP-GL)",
                      {.millimetres_per_second = 400,
                       .pens = 8,
                       .step = Mm(0.025),
                       .margin = Mm(2),
                       .draws_arcs = false},
                      {"7440A|COLORPRO"});
}

Model roland_dxy() {
  // Its pen reaches the very edge of the paper.
  return hpgl_plotter(
      "roland-dxy", "Roland DXY-1100, 1200 and 1300 plotters (HP-GL)",
      {.millimetres_per_second = 420, .pens = 8, .step = Mm(0.025), .margin = Mm(10)}, {"DXY-"});
}

Model grbl_plotter() {
  return {.name = "grbl",
          .description = "home-built plotter with GRBL (G-code)",
          .facts = PlotterFacts{.millimetres_per_second = 40,
                                .step = Mm(0.001),
                                .margin = Mm(10),
                                .pen_commands = PenCommands()},
          .signs = {"GRBL"},
          .usual_baud = 115200};
}

Model any_plotter() {
  Model model = model_named("roland-dxy");
  model.name = "any plotter";
  return model;
}

void set_reach(Model& model, Mm x, Mm y) {
  auto& plotter = std::get<PlotterFacts>(model.facts);
  plotter.turned = x > y;
  model.width = std::min(x, y);
  model.length = std::max(x, y);
  model.fitted_width = model.width - plotter.margin * 2;
  model.fitted_length = std::max(x, y) - plotter.margin * 2;
}

void load_paper(Model& model, std::string_view paper) {
  auto& plotter = std::get<PlotterFacts>(model.facts);
  const std::string name = lower_case(paper);
  std::vector<std::string_view> known;
  for (const HardClip& clip : kHardClips) {
    if (clip.model != model.name) {
      continue;
    }
    known.push_back(clip.paper);
    if (clip.paper == name) {
      set_reach(model, plotter.step * clip.x, plotter.step * clip.y);
      plotter.paper_code = clip.code;
    }
  }
  if (known.empty()) {
    load_whole_sheet(model, name, known);
  }
  if (std::ranges::count(known, name) == 0) {
    throw UsageError(fmt::format("{} takes no paper {}", model.name, in_quotes(paper)),
                     fmt::format("its papers are {}", fmt::join(known, ", ")));
  }
}

} // namespace mazespool::spec
