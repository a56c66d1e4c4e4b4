#pragma once

#include "maze/geometry.hpp"
#include "renderers/spec/model.hpp"
#include "renderers/spec/request.hpp"

#include <limits>

namespace mazespool {

inline constexpr double kEndless = std::numeric_limits<double>::infinity();
inline constexpr Dots kGlyphWidth{12};
inline constexpr Dots kGlyphHeight{24};

/// Whether the style makes a maze of the printer's characters, one or two to a tile.
constexpr bool is_typed(Style style, Language language) {
  return language == Language::escpos && style != Style::fine && style != Style::raster;
}

/// The place for one maze and its trimmings: a roll, a plotter's sheet, or a part of a page.
/// Lengths are in millimetres.
struct Paper {
  Model model;
  Style style = Style::lines;
  int per_page = 1;
  /// Endless downward on a roll.
  Point size;
  /// How large headings and pictures are; 1 on a whole page.
  double scale = 1;

  [[nodiscard]] bool is_receipt() const { return model.language == Language::escpos; }
  [[nodiscard]] bool is_typed() const { return mazespool::is_typed(style, model.language); }
  /// A cell's height over its width: a box character is twice as tall as it is wide.
  [[nodiscard]] double cell_aspect() const { return is_typed() && style != Style::blocks ? 2 : 1; }
  /// Receipts only.
  [[nodiscard]] double millimetres(Dots dots) const {
    return to_millimetres(dots, model.receipt.dpi).value;
  }

  /// The width of a maze's walls, or the margin that a pen needs around them.
  [[nodiscard]] double wall_weight(double cell, const Recipe& recipe) const;
};

/// The styles that can show the maze as the request allows, best first. Throws Refusal if the style
/// asked for cannot, naming those that can.
std::vector<Style> styles_for(const JobRequest& request, const Model& model, const Recipe& recipe);

Paper paper_for(const JobRequest& request, const Model& model, Style style);

/// The top left corner of the page's nth place.
Point place_on_page(const Paper& paper, int nth);

} // namespace mazespool
