#pragma once

#include "base/cairo/canvas.hpp"
#include "renderers/spec/model.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace mazespool::preview::drawn_paper {

/// Cairo's pictures end at 32767 pixels a side, so longer paper is shown as several pages.
inline constexpr int kLongestPage = 30'000;

/// Words that are left for a terminal to show in its own letters.
struct Label {
  /// The middle of the words, in pixels.
  int x = 0;
  int y = 0;
  std::u32string letters;
};

/// A piece of paper. Its pixels are the device's dots or steps.
struct PreviewPage {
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

std::vector<PreviewPage> receipt_pages(std::string_view bytes, const spec::Model& model, Look look);
std::vector<PreviewPage> plot_pages(std::string_view bytes, const spec::Model& model, Look look);

/// At least one, even for a stream that prints nothing.
std::vector<PreviewPage> pages_of(std::string_view bytes, const spec::Model& model, Look look);

/// Draws white paper and its ink with the top left corner at x, y.
void paint(cairo_t* context, const PreviewPage& page, int x = 0, int y = 0);

/// The span of y within the canvas's clip, in its present unit. Nothing outside need be drawn.
std::pair<double, double> visible_rows(cairo_t* context);

/// Chooses the typeface that stands in for a device's own, with capitals and pitch of this size.
void use_typeface(cairo_t* context, double pitch, double capital_height, bool bold);

} // namespace mazespool::preview::drawn_paper
