#pragma once

#include "base/geometry.hpp"
#include "preview/plot_readers.hpp"

namespace mazespool::preview {

/// The pen of a plotter with a fixed area, and the clock of its time model. Places are millimetres
/// from the machine's origin, along its own axes, with y upward. Throws Refusal before the drawing
/// grows past the limit.
class Bed {
public:
  explicit Bed(const spec::Model& model);

  /// Reports a fault of the command at `offset`.
  void object(std::string what) { plot.report(offset, std::move(what)); }

  [[nodiscard]] Point at() const { return at_; }
  [[nodiscard]] Point size() const { return size_; }
  [[nodiscard]] bool is_down() const { return down_; }
  /// Whether the pen was ever sent beyond the area.
  [[nodiscard]] bool was_left() const { return was_left_; }

  void lift() { down_ = false; }
  void lower();
  /// Counted from 0; empty puts the pen away.
  void change_pen(std::optional<int> pen);
  /// At most at the machine's own speed.
  void go(Point to, double millimetres_per_second);
  /// Anticlockwise for a positive angle, in radians.
  void go_round(Point centre, double angle, double millimetres_per_second);
  /// Along the machine's x, and moves the pen past it.
  void write(std::string text, double letter_height, double pitch);

  Plot plot;
  std::size_t offset = 0;

private:
  [[nodiscard]] PlotPoint on_paper(Point point) const;

  const spec::PlotterFacts& plotter_;
  Point size_;
  Point at_;
  std::optional<int> pen_;
  bool has_had_pen_ = false;
  bool down_ = false;
  bool was_left_ = false;
  double small_marks_ = 0;
};

} // namespace mazespool::preview
