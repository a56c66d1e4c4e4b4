#include "renderers/drawing/sketch.hpp"

#include "base/numbers.hpp"

namespace mazespool::renderers {
namespace {

bool skip_spaces(std::string_view& steps) {
  steps.remove_prefix(std::min(steps.find_first_not_of(' '), steps.size()));
  return !steps.empty();
}

double take_length(std::string_view& steps) {
  skip_spaces(steps);
  return take_number<int>(steps).value_or(0) / 100.0;
}

Point take_point(std::string_view& steps) {
  return {take_length(steps), take_length(steps)};
}

/// A Bézier curve of any degree, by de Casteljau's construction.
void add_curve(const std::vector<Point>& controls, Lines& lines) {
  const int pieces = controls.size() == 2 ? 1 : 3 * static_cast<int>(controls.size()) - 3;
  Point from = controls.front();
  for (int piece = 1; piece <= pieces; ++piece) {
    const double along = 1.0 * piece / pieces;
    std::vector<Point> points = controls;
    for (; points.size() > 1; points.pop_back()) {
      for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        points[i] = points[i] * (1 - along) + points[i + 1] * along;
      }
    }
    lines.add(Segment{from, points.front()});
    from = points.front();
  }
}

} // namespace

Lines sketch(std::string_view steps) {
  Lines lines;
  Point first;
  Point pen;
  for (char step = 'M'; skip_spaces(steps);) {
    if (steps.front() >= 'A') {
      step = steps.front();
      steps.remove_prefix(1);
    }
    if (step == 'M') {
      first = pen = take_point(steps);
    } else if (step == 'O') {
      lines.add(Arc{take_point(steps), take_length(steps)});
    } else if (step == 'Z') {
      lines.add(Segment{pen, first});
    } else {
      std::vector<Point> controls{pen};
      while (controls.size() < std::string_view("LQC").find(step) + 2) {
        controls.push_back(take_point(steps));
      }
      add_curve(controls, lines);
      pen = controls.back();
    }
  }
  return lines;
}

} // namespace mazespool::renderers
