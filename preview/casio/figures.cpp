#include "preview/casio/figures.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace mazespool::preview::virtual_plotter {
namespace {

/// Each mark's strokes, through points numbered as on a telephone's keys.
constexpr std::array<std::string_view, 10> kMarks{
    "", "46 28", "19 37", "46 28 19 37", "13971", "26842", "", "2972", "19371", "13 79 17 39"};
constexpr int kCircleMark = 6;
constexpr double kFullTurn = 3600;

double length_of(Point step) {
  return std::hypot(step.x, step.y);
}

} // namespace

void draw_rectangle(Plotter& plotter, Point corner, Point opposite) {
  plotter.move_to(corner);
  for (const Point next : {{opposite.x, corner.y}, opposite, {corner.x, opposite.y}, corner}) {
    plotter.draw_to(next);
  }
}

void draw_arc(Plotter& plotter, Point centre, double radius, double from, double to) {
  constexpr double kRadians = 2 * std::numbers::pi / kFullTurn;
  // Lines of about a millimetre, and enough of them for a small circle to look round.
  const double per_radian = std::max(radius / kTenthsPerMillimetre, 2.5);
  const int lines = static_cast<int>(std::ceil((to - from) * kRadians * per_radian));
  const auto on_arc = [&](int i) {
    const double angle = (from + (to - from) * i / lines) * kRadians;
    const Point exact = centre + Point{std::cos(angle), std::sin(angle)} * radius;
    return Point{std::round(exact.x), std::round(exact.y)};
  };
  plotter.move_to(on_arc(0));
  for (int i = 1; i <= lines; ++i) {
    plotter.draw_to(on_arc(i));
  }
}

void draw_mark(Plotter& plotter, int mark) {
  const Point centre = plotter.at();
  const double reach = 2 * plotter.modes.text_unit();
  if (mark == kCircleMark) {
    draw_arc(plotter, centre, reach, 0, kFullTurn);
  }
  bool starting = true;
  for (const char key : kMarks.at(mark)) {
    const auto [row, column] = std::div(key - '1', 3);
    const Point to = centre + Point{column - 1.0, 1.0 - row} * reach;
    if (key != ' ') {
      if (starting) {
        plotter.move_to(to);
      } else {
        plotter.draw_to(to);
      }
    }
    starting = key == ' ';
  }
  plotter.move_to(centre);
}

void draw_axis(Plotter& plotter, Point piece, int count) {
  constexpr double kTick = 4;
  const Point tick = Point{piece.y, piece.x} * (kTick / length_of(piece));
  plotter.move_to(plotter.origin);
  for (int i = 1; i <= count; ++i) {
    const Point end = plotter.origin + piece * i;
    for (const Point next : {end, end + tick, end + tick * -1, end}) {
      plotter.draw_to(next);
    }
  }
}

void draw_stripes(Plotter& plotter, Point stripe, Point across, double gap) {
  const Point corner = plotter.at();
  const int gaps = stripe == Point{} ? 0 : static_cast<int>(length_of(across) / gap);
  for (int i = 1; i <= gaps; ++i) {
    const Point start = corner + across * (i * gap / length_of(across));
    plotter.move_to(start);
    plotter.draw_to(start + stripe);
  }
  plotter.move_to(corner);
}

void draw_pen_test(Plotter& plotter) {
  constexpr double kSide = 40;
  const double top = plotter.foremost();
  for (int pen = 0; pen < 4; ++pen) {
    const Point corner{pen * 2 * kSide, top};
    plotter.change_pen(pen);
    draw_rectangle(plotter, corner, corner + Point{kSide, -kSide});
  }
  plotter.change_pen(0);
  plotter.move_to({0, top - 2 * kSide});
  plotter.set_home();
}

} // namespace mazespool::preview::virtual_plotter
