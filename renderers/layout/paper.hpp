#pragma once

#include "base/geometry.hpp"
#include "renderers/spec/model.hpp"
#include "renderers/spec/request.hpp"

#include <limits>

namespace mazespool::renderers {

inline constexpr double kEndless = std::numeric_limits<double>::infinity();
/// Between the places on a page.
inline constexpr double kGutter = 8;
/// What each page of a book gives up.
inline constexpr double kBindingMargin = 10;
inline constexpr double kPageNumberHeight = 6;
inline constexpr Dots kGlyphWidth{12};
inline constexpr Dots kGlyphHeight{24};

/// Whether the style makes a maze of the printer's characters, one or two to a tile.
inline bool is_typed(spec::Style style, const spec::Model& model) {
  return model.has_dot_grid() && style != spec::Style::fine && style != spec::Style::raster;
}

struct Paper;

/// How finely a device draws, in millimetres.
struct Metrics {
  /// Of its preview.
  double pixel = 0;
  /// A cell, and the space to the left of a maze, are whole numbers of these.
  double cell_step = 0;
  double margin_step = 0;
  double least_answer_cell = 0;
  /// In which the answer to the previous maze can still be followed.
  double least_previous_cell = 0;
  double least_note_height = 0;
  /// Paper narrower than this has the date and the code on a line each.
  double one_line_footer_width = 0;
  double (*wall_weight)(const Paper& paper, double cell, const maze::Recipe& recipe) = nullptr;
};

/// The place for one maze and its decorations: a roll, a plotter's sheet, or a part of a page.
/// Lengths are in millimetres.
struct Paper {
  spec::Model model;
  Metrics metrics;
  spec::Style style = spec::Style::lines;
  int per_page = 1;
  /// Endless downward on a roll.
  Point size;
  /// How large headings and pictures are; 1 on a whole page.
  double scale = 1;

  [[nodiscard]] bool is_receipt() const { return model.has_dot_grid(); }
  [[nodiscard]] bool is_typed() const { return renderers::is_typed(style, model); }
  /// A cell's height over its width: a box character is twice as tall as it is wide.
  [[nodiscard]] double cell_aspect() const {
    return is_typed() && style != spec::Style::blocks ? 2 : 1;
  }
  /// Receipts only.
  [[nodiscard]] double millimetres(Dots dots) const {
    return to_millimetres(dots, model.receipt().dpi).value;
  }

  /// The width of a maze's walls, or the margin that a pen needs around them.
  [[nodiscard]] double wall_weight(double cell, const maze::Recipe& recipe) const {
    return metrics.wall_weight(*this, cell, recipe);
  }
};

/// The styles that can show the maze as the format allows, best first. Throws Refusal if the style
/// asked for cannot, naming those that can.
std::vector<spec::Style> styles_for(const spec::SheetFormat& format, const spec::Model& model,
                                    const maze::Recipe& recipe);

Paper paper_for(const spec::SheetFormat& format, const spec::Model& upright, spec::Style style);

/// The top left corner of the page's nth place.
Point place_on_page(const spec::SheetFormat& format, const Paper& paper, int nth);

/// At each side, and above and below.
Point margins_of(const spec::Model& model);

} // namespace mazespool::renderers
