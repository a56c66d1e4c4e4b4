#pragma once

#include "base/geometry.hpp"
#include "renderers/spec/model.hpp"
#include "renderers/spec/request.hpp"

#include <limits>

namespace mazespool::renderers {

inline constexpr double kEndless = std::numeric_limits<double>::infinity();
inline constexpr Dots kGlyphWidth{12};
inline constexpr Dots kGlyphHeight{24};

/// Whether the style makes a maze of the printer's characters, one or two to a tile.
constexpr bool is_typed(spec::Style style, spec::Language language) {
  return language == spec::Language::escpos && style != spec::Style::fine &&
         style != spec::Style::raster;
}

/// The place for one maze and its decorations: a roll, a plotter's sheet, or a part of a page.
/// Lengths are in millimetres.
struct Paper {
  spec::Model model;
  spec::Style style = spec::Style::lines;
  int per_page = 1;
  /// Endless downward on a roll.
  Point size;
  /// How large headings and pictures are; 1 on a whole page.
  double scale = 1;

  [[nodiscard]] bool is_receipt() const { return model.language == spec::Language::escpos; }
  [[nodiscard]] bool is_typed() const { return renderers::is_typed(style, model.language); }
  /// A cell's height over its width: a box character is twice as tall as it is wide.
  [[nodiscard]] double cell_aspect() const {
    return is_typed() && style != spec::Style::blocks ? 2 : 1;
  }
  /// Receipts only.
  [[nodiscard]] double millimetres(Dots dots) const {
    return to_millimetres(dots, model.receipt.dpi).value;
  }

  /// The width of a maze's walls, or the margin that a pen needs around them.
  [[nodiscard]] double wall_weight(double cell, const maze::Recipe& recipe) const;
};

/// The styles that can show the maze as the request allows, best first. Throws Refusal if the style
/// asked for cannot, naming those that can.
std::vector<spec::Style> styles_for(const spec::JobRequest& request, const spec::Model& model,
                                    const maze::Recipe& recipe);

Paper paper_for(const spec::JobRequest& request, const spec::Model& model, spec::Style style);

/// The top left corner of the page's nth place.
Point place_on_page(const Paper& paper, int nth);

} // namespace mazespool::renderers
