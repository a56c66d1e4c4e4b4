#include "preview/casio/plotter.hpp"

#include "preview/pixel_limit.hpp"
#include "preview/plot_readers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace mazespool::preview::virtual_plotter {
namespace {

constexpr double kSmallLettersPerSecond = 11;
constexpr double kFurthestFromHome = 65534;
/// A curve may pass an edge by less than the plotter can step.
constexpr double kSlack = 0.5;

Millimetres in_millimetres(double tenths) {
  return Millimetres(tenths / kTenthsPerMillimetre);
}

PlotPoint on_paper(Point point) {
  return {in_millimetres(point.x).value, 0 - in_millimetres(point.y).value};
}

Millimetres distance(Point a, Point b) {
  return in_millimetres(std::hypot(a.x - b.x, a.y - b.y));
}

} // namespace

void Plotter::move_to(Point to) {
  down_ = false;
  if (to != at_) {
    plot.moves.push_back({on_paper(at_), on_paper(to)});
    plot.travel = plot.travel + distance(at_, to);
    go(to);
  }
}

void Plotter::draw_to(Point to, int line_type) {
  // Lowering the pen on the spot leaves a dot.
  if (to == at_ && down_) {
    return;
  }
  if (!down_) {
    plot.seconds += spec::kLiftSeconds;
  }
  if (!down_ || plot.strokes.back().line_type != line_type) {
    plot.strokes.push_back(
        {pen_, {on_paper(within_reach(at_))}, line_type, in_millimetres(modes.dash_pitch)});
  }
  down_ = true;
  // At an edge the carriage stops while the paper goes on, so that a box stays closed.
  for (const double edge : at_.x < to.x ? std::array{0.0, width()} : std::array{width(), 0.0}) {
    if ((at_.x - edge) * (to.x - edge) < 0) {
      plot.strokes.back().points.push_back(
          on_paper({edge, std::lerp(at_.y, to.y, (edge - at_.x) / (to.x - at_.x))}));
    }
  }
  plot.strokes.back().points.push_back(on_paper(within_reach(to)));
  plot.ink = plot.ink + distance(at_, to);
  if (std::max(at_.y, to.y) > kSlack) {
    object("the pen draws above the place where it started");
  }
  if (model_.length && in_millimetres(-to.y - kSlack) > *model_.length) {
    object("the pen draws below the end of the sheet");
  }
  go(to);
}

void Plotter::change_pen(int pen) {
  if (pen != pen_) {
    plot.seconds += spec::kPenChangeSeconds;
    pen_ = pen;
    down_ = false;
  }
}

void Plotter::write(std::string_view text) {
  std::string letters(text);
  const auto foreign = [](char c) { return c < ' ' || c > '~'; };
  if (std::ranges::any_of(letters, foreign)) {
    object("text holds bytes past ASCII, which are Casio's own signs");
    std::ranges::replace_if(letters, foreign, '?');
  }
  const bool vertical = modes.vertical != 0;
  const double pitch = vertical ? modes.line_pitch() : modes.letter_pitch();
  const auto count = static_cast<double>(letters.size());
  plot.texts.push_back({pen_, on_paper(at_), letters, in_millimetres(6 * modes.text_unit()),
                        in_millimetres(pitch), modes.quarter_turns, vertical});
  plot.seconds += count * (modes.scale + 1) / kSmallLettersPerSecond;
  letters_ += count + 1;
  down_ = false;

  constexpr std::array<Point, 4> kClockwise{{{1, 0}, {0, -1}, {-1, 0}, {0, 1}}};
  reach(at_ + kClockwise.at((modes.quarter_turns + modes.vertical) % 4) * (count * pitch));
}

void Plotter::new_line() {
  move_to({0, at_.y - modes.line_pitch()});
}

void Plotter::go(Point to) {
  const double longer = std::max(std::abs(to.x - at_.x), std::abs(to.y - at_.y));
  plot.seconds += in_millimetres(longer).value / model_.plotter().millimetres_per_second;
  reach(to);
}

void Plotter::reach(Point to) {
  if (to.x < -kSlack || to.x > width() + kSlack) {
    object("the pen leaves the paper sideways");
  }
  if (in_millimetres(to.y - foremost_ - kSlack) > model_.plotter().feed_back) {
    object(fmt::format("the paper is fed back more than {} mm", model_.plotter().feed_back.value));
  }
  if (std::abs(to.y - home.y) > kFurthestFromHome) {
    object("O-ERR: the pen is more than 6553.4 mm from home");
  }
  at_ = to;
  foremost_ = std::min(foremost_, to.y);
  plot.length = in_millimetres(0 - foremost_);

  check_size();
}

/// A step is a pixel.
void Plotter::check_size() const {
  check_pixels(width() / kTenthsPerStep * -foremost_ / kTenthsPerStep, "the paper of this stream");
  check_ink(plot, letters_);
}

} // namespace mazespool::preview::virtual_plotter
