#include "preview/bed.hpp"

#include "preview/pixel_limit.hpp"

namespace mazespool::preview {
namespace {

/// Less than any of these machines can show.
constexpr double kSlack = 0.02;
constexpr double kLettersPerSecond = 3;

} // namespace

void check_ink(const Plot& plot, double small_marks) {
  constexpr double kPixelsPerInkStep = 8;
  constexpr double kPixelsPerMark = 128;
  const double ink_steps = plot.ink.value / kPlotterStep.value;
  const double marks = small_marks + static_cast<double>(plot.strokes.size() + plot.moves.size());
  check_pixels(ink_steps * kPixelsPerInkStep + marks * kPixelsPerMark, "the ink of this stream");
}

Bed::Bed(const spec::Model& model)
    : plotter_(model.plotter()),
      size_{model.width.value, model.length.value_or(Millimetres(0)).value} {
  plot.length = Millimetres(size_.y);
  if (plotter_.turned) {
    std::swap(size_.x, size_.y);
  }
}

PlotPoint Bed::on_paper(Point point) const {
  const double x = std::clamp(point.x, 0.0, size_.x);
  const double y = std::clamp(point.y, 0.0, size_.y);
  return plotter_.turned ? PlotPoint{y, x} : PlotPoint{x, size_.y - y};
}

void Bed::lower() {
  if (std::exchange(down_, true)) {
    return;
  }
  if (!pen_) {
    object("the plotter draws without a pen");
  }
  plot.seconds += spec::kLiftSeconds;
  plot.strokes.push_back({pen_.value_or(0), {on_paper(at_)}});
  check_ink(plot, small_marks_);
}

void Bed::change_pen(std::optional<int> pen) {
  if (std::exchange(pen_, pen) == pen || !pen) {
    return;
  }
  // Fetching the first pen and putting the last one away are not counted, as on a Casio.
  if (std::exchange(has_had_pen_, true)) {
    plot.seconds += spec::kPenChangeSeconds;
  }
  if (std::exchange(down_, false)) {
    lower();
  }
}

void Bed::go(Point to, double millimetres_per_second) {
  // A line's corners weigh much less than whole strokes.
  constexpr double kCorner = 0.25;
  if (std::min(to.x, to.y) < -kSlack || to.x > size_.x + kSlack || to.y > size_.y + kSlack) {
    was_left_ = true;
    object("the pen is sent beyond the plotter's area");
  }
  const Point step = to - at_;
  if (down_) {
    plot.strokes.back().points.push_back(on_paper(to));
    plot.ink = plot.ink + Millimetres(length_of(step));
    plot.seconds +=
        length_of(step) / std::min(millimetres_per_second, plotter_.millimetres_per_second);
    small_marks_ += kCorner;
  } else if (to != at_) {
    plot.moves.push_back({on_paper(at_), on_paper(to)});
    plot.travel = plot.travel + Millimetres(length_of(step));
    plot.seconds += std::max(std::abs(step.x), std::abs(step.y)) / plotter_.millimetres_per_second;
  }
  at_ = to;
  check_ink(plot, small_marks_);
}

void Bed::go_round(Point centre, double angle, double millimetres_per_second) {
  const Point spoke = at_ - centre;
  const Arc circle{centre, length_of(spoke)};
  const double start = std::atan2(spoke.y, spoke.x);
  const double widest = std::clamp(std::sqrt(8 * kSlack / circle.radius), 0.01, 0.5);
  const int chords = static_cast<int>(std::ceil(std::abs(angle) / widest));
  for (int chord = 1; chord <= chords; ++chord) {
    go(circle.at(start + angle * chord / chords), millimetres_per_second);
  }
}

void Bed::write(std::string text, double letter_height, double pitch) {
  std::ranges::replace_if(text, [](char c) { return c < ' ' || c > '~'; }, '?');
  const auto count = static_cast<double>(text.size());
  plot.texts.push_back({pen_.value_or(0), on_paper(at_), std::move(text),
                        Millimetres(letter_height), Millimetres(pitch), plotter_.turned ? 1 : 0});
  plot.seconds += count / kLettersPerSecond;
  small_marks_ += count + 1;
  const bool was_down = std::exchange(down_, false);
  go(at_ + Point{count * pitch, 0}, plotter_.millimetres_per_second);
  if (was_down) {
    lower();
  }
}

} // namespace mazespool::preview
