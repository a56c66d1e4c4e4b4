#pragma once

#include "preview/draw/cairo.hpp"
#include "renderers/spec/model.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace mazespool::drawn_paper {

/// Cairo's pictures end at 32767 pixels a side, so longer paper is shown as several pieces.
inline constexpr int kLongestPiece = 30'000;

/// Words that are left for a terminal to show in its own letters.
struct Label {
  /// The middle of the words, in pixels.
  int x = 0;
  int y = 0;
  std::u32string letters;
};

/// A piece of paper. Its pixels are the device's dots or steps.
struct Piece {
  int width = 0;
  int height = 0;
  Millimetres pixel;
  /// Draws the ink, with a pixel as the unit.
  std::function<void(cairo_t*)> draw;
  std::vector<Label> labels;
};

struct Look {
  bool travel = false;
  /// Gives words as labels instead of drawing them.
  bool labels = false;
};

std::vector<Piece> receipt_pieces(std::string_view bytes, const Model& model, Look look);
std::vector<Piece> plot_pieces(std::string_view bytes, const Model& model, Look look);

/// At least one, even for a stream that prints nothing.
std::vector<Piece> pieces_of(std::string_view bytes, const Model& model, Look look);

/// Draws white paper and its ink with the top left corner at x, y.
void paint(cairo_t* context, const Piece& piece, int x = 0, int y = 0);

/// Chooses the typeface that stands in for a device's own, with capitals and pitch of this size.
void use_typeface(cairo_t* context, double pitch, double capital_height, bool bold);

} // namespace mazespool::drawn_paper
