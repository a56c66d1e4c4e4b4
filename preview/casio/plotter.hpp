#pragma once

#include "preview/plot.hpp"

#include <algorithm>
#include <string>
#include <string_view>

namespace mazespool::preview::virtual_plotter {

/// As the plotter counts, with y upward, in tenths of a millimetre so that sums are exact.
struct Point {
  double x = 0;
  double y = 0;

  friend bool operator==(Point, Point) = default;
  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

inline constexpr double kTenthsPerMillimetre = 10;
inline constexpr int kTenthsPerStep = 2;

/// All that a change of mode resets.
struct Modes {
  int scale = 1;
  int letter_gap = 2;
  int line_gap = 6;
  int quarter_turns = 0;
  int vertical = 0;
  int line_type = 0;
  double dash_pitch = 64;

  /// The unit that letters are built of: a letter is 4 by 6 of them.
  [[nodiscard]] double text_unit() const { return kTenthsPerStep * (scale + 1); }
  [[nodiscard]] double letter_pitch() const { return (4 + letter_gap) * text_unit(); }
  [[nodiscard]] double line_pitch() const { return (6 + line_gap) * text_unit(); }
};

/// The pen and the paper, with the clock of the plot-time model.
/// Throws Refusal before the drawing grows past the limit.
class Plotter {
public:
  explicit Plotter(const spec::Model& model) : model_(model) {}

  /// Reports a fault of the command at `offset`.
  void object(std::string what) { plot.report(offset, std::move(what)); }

  [[nodiscard]] Point at() const { return at_; }
  /// The y of the furthest point reached.
  [[nodiscard]] double foremost() const { return foremost_; }
  [[nodiscard]] double width() const { return model_.width.value * kTenthsPerMillimetre; }

  void move_to(Point to);
  void draw_to(Point to, int line_type = 0);
  void change_pen(int pen);
  void write(std::string_view text);
  /// Goes to the left edge of the next line.
  void new_line();
  /// Makes the pen's place home and origin.
  void set_home() { home = origin = at_; }

  Plot plot;
  Modes modes;
  Point home;
  Point origin;
  std::size_t offset = 0;

private:
  [[nodiscard]] Point within_reach(Point point) const {
    return {std::clamp(point.x, 0.0, width()), point.y};
  }
  void go(Point to);
  void reach(Point to);
  void check_size() const;

  const spec::Model& model_;
  Point at_;
  double foremost_ = 0;
  double letters_ = 0;
  int pen_ = 0;
  bool down_ = false;
};

} // namespace mazespool::preview::virtual_plotter
