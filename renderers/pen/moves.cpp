#include "renderers/pen/moves.hpp"

#include "renderers/planner/planner.hpp"

namespace mazespool::renderers::pen {
namespace {

/// How far a chord may lie from its arc, in millimetres: a fraction of any pen's width.
constexpr double kChordTolerance = 0.04;
/// Rounded, the ends of a shorter arc could meet, which a machine takes for a whole circle.
constexpr double kShortestArc = 0.3;

class MoveList {
public:
  explicit MoveList(const spec::Model& model)
      : plotter_(model.plotter()),
        area_{model.width.value, model.length.value_or(Millimetres(0)).value} {}

  /// Where the machine's origin lies on the sheet.
  [[nodiscard]] Point origin() const { return {0, plotter_.turned ? 0 : area_.y}; }

  void pick_pen(int pen) {
    moves.emplace_back(PickPen{pen});
    down_at_.reset();
  }

  void draw(const Stroke& stroke) {
    if (const Place first = place_of(first_point(stroke)); down_at_ != first) {
      moves.emplace_back(Travel{first});
      down_at_.reset();
    }
    if (const auto* sweep = std::get_if<Sweep>(&stroke)) {
      draw_sweep(*sweep);
      return;
    }
    for (const Point point : std::span(std::get<Path>(stroke)).subspan(1)) {
      line_to(point);
    }
  }

  std::vector<Move> moves;

private:
  /// A sheet's y runs down and a machine's up, so both ways turn the sheet and neither mirrors it.
  [[nodiscard]] Place in_steps(Point point) const {
    const Point bed = plotter_.turned ? Point{point.y, point.x} : Point{point.x, area_.y - point.y};
    return {static_cast<int>(std::lround(bed.x / plotter_.step.value)),
            static_cast<int>(std::lround(bed.y / plotter_.step.value))};
  }

  [[nodiscard]] Point within_area(Point point) const {
    return {std::clamp(point.x, 0.0, area_.x), std::clamp(point.y, 0.0, area_.y)};
  }

  [[nodiscard]] Place place_of(Point point) const { return in_steps(within_area(point)); }

  void line_to(Point point) {
    const Place to = place_of(point);
    if (std::exchange(down_at_, to) != to) {
      moves.emplace_back(Line{to});
    }
  }

  [[nodiscard]] bool can_send_as_arc(const Sweep& sweep) const {
    const Point play = Point{2, 2} * plotter_.step.value;
    Box box;
    box.include(sweep.arc);
    const auto is_inside = [this](Point point) { return within_area(point) == point; };
    return plotter_.draws_arcs && is_inside(box.least - play) && is_inside(box.most + play) &&
           sweep.arc.radius * std::min(sweep.angle(), kFullTurn / 6) >= kShortestArc;
  }

  void draw_sweep(const Sweep& sweep) {
    const bool as_arc = can_send_as_arc(sweep);
    const double widest =
        as_arc ? kFullTurn / 3
               : std::min(std::sqrt(8 * kChordTolerance / sweep.arc.radius), kFullTurn / 6);
    const int parts = std::max(static_cast<int>(std::ceil(sweep.angle() / widest - 1e-9)), 1);
    const double degrees = sweep.angle() / kFullTurn * (sweep.clockwise ? -360 : 360) / parts;
    for (int part = 1; part <= parts; ++part) {
      const Point to = sweep.at(1.0 * part / parts);
      if (as_arc) {
        down_at_ = place_of(to);
        moves.emplace_back(Curve{*down_at_, in_steps(sweep.arc.centre), degrees});
      } else {
        line_to(to);
      }
    }
  }

  const spec::PlotterFacts& plotter_;
  Point area_;
  /// Empty while the pen is up.
  std::optional<Place> down_at_;
};

} // namespace

std::vector<Move> moves_for(Plot plot, const spec::Model& model) {
  MoveList list(model);
  const double lift = model.plotter().millimetres_per_second * spec::kLiftSeconds;
  Point at = list.origin();
  const std::vector<Lines> pens = lines_by_pen(std::move(plot));
  for (int pen = 0; pen < std::ssize(pens); ++pen) {
    if (pens[pen].empty()) {
      continue;
    }
    list.pick_pen(pen);
    for (const Stroke& stroke : plan_strokes(pens[pen], at, list.origin(), ArcWays::either, lift)) {
      list.draw(stroke);
      at = last_point(stroke);
    }
  }
  return std::move(list.moves);
}

} // namespace mazespool::renderers::pen
