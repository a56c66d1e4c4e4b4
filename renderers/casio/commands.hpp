#pragma once

#include "base/units.hpp"
#include "renderers/planner/planner.hpp"
#include "renderers/spec/sheet.hpp"

#include <optional>
#include <string_view>

namespace mazespool::renderers::casio {

enum class Pen { black, blue, green, red };

/// Of the plotter's own letters at scale 0, in millimetres; scale n is n + 1 times as large.
inline constexpr double kLetterPitch = 1.2;
inline constexpr double kLetterWidth = 0.8;
inline constexpr double kLetterHeight = 1.2;
inline constexpr double kLinePitch = 2.2;

PlotterSteps to_steps(double millimetres);

/// Writes one sheet for a Casio plotter. Places are millimetres from the sheet's top left corner,
/// with y growing downward.
class Commands {
public:
  /// Enters graphic mode.
  Commands();

  [[nodiscard]] Point pen_place() const { return place_; }

  Commands& pen(Pen pen);
  /// Arcs go anticlockwise only.
  Commands& draw(const Stroke& stroke);
  /// Printable ASCII, from `baseline` to the right.
  Commands& text(Point baseline, int scale, std::string_view text);
  /// Moves home down to the furthest point reached, if absolute places are about to outgrow it.
  Commands& keep_home_near();

  /// Feeds the drawing clear of the pen.
  spec::Sheet finish() &&;

private:
  struct Place {
    PlotterSteps x;
    PlotterSteps y;

    bool operator==(const Place&) const = default;
  };

  Place visit(Point point);
  [[nodiscard]] std::string absolute(Place place) const;
  static std::string relative(Place from, Place to);
  void move(Point point);
  void draw_path(const Path& path);
  void draw_arc(const Arc& arc);
  void send(std::string_view command);

  spec::Sheet sheet_;
  Point place_;
  /// Empty after an arc or text, where only the plotter knows the exact step.
  std::optional<Place> known_place_ = Place{};
  PlotterSteps home_;
  PlotterSteps furthest_;
  std::optional<Pen> pen_;
  int scale_ = 1;
};

/// Fills in how to give up `sheet`.
void add_recovery(spec::Sheet& sheet);

} // namespace mazespool::renderers::casio
