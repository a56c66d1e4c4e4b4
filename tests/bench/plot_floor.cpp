#include "tests/bench/plot_floor.hpp"

#include "renderers/spec/plotters.hpp"
#include "tests/bench/exact_matching.hpp"
#include "tests/renderers/plotted_lines.hpp"
#include "tests/renderers/rendering.hpp"

#include <map>

namespace mazespool::renderers {

PlotTimes time_plot(const spec::Model& model, const std::string& maze) {
  constexpr double kPerMillimetre = 50;
  const RenderedJob job = render(model, settings("bare " + maze));
  const preview::Plot plot = preview::read_plot(job.sheets.at(0).bytes, model);
  const Lines walls = walls_at(job.mazes.at(0), lines_of(plot).bounds());

  // The odd offset keeps the ends of walls that meet away from the edge between two steps.
  const auto step_of = [](Point point) {
    return std::pair(static_cast<int>(point.x * kPerMillimetre + 0.37),
                     static_cast<int>(point.y * kPerMillimetre + 0.37));
  };
  std::map<std::pair<int, int>, int> degrees;
  for (const auto& [from, to] : walls.segments) {
    ++degrees[step_of(from)];
    ++degrees[step_of(to)];
  }
  for (const Arc& arc : walls.arcs) {
    ++degrees[step_of(arc.at(arc.start))];
    ++degrees[step_of(arc.at(arc.end))];
  }
  const auto [x, y] = plot.moves.front().from;
  std::vector ends(2, step_of({x, y}));
  for (const auto& [place, degree] : degrees) {
    if (degree % 2 == 1) {
      ends.push_back(place);
    }
  }
  const double speed = model.plotter().millimetres_per_second;
  const auto seconds_for = [&](const std::vector<std::pair<int, int>>& points) {
    const double lifts = static_cast<double>(points.size() - 2) / 2;
    return (ink_of(walls) + least_pairing(points) / kPerMillimetre) / speed +
           lifts * spec::kLiftSeconds;
  };
  // At the price of a lift, the pen may also begin and end where an even number of walls meet.
  const auto distance = [&](const auto& junction) {
    return std::max(std::abs(junction.first.first - ends[0].first),
                    std::abs(junction.first.second - ends[0].second));
  };
  std::vector with_nearest = ends;
  with_nearest.insert(with_nearest.end(), 2,
                      std::ranges::min_element(degrees, {}, distance)->first);
  return {plot.seconds, std::min(seconds_for(ends), seconds_for(with_nearest)),
          job.sheets[0].bytes.size()};
}

} // namespace mazespool::renderers
