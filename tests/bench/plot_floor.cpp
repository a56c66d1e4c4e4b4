#include "tests/bench/plot_floor.hpp"

#include "preview/plot_readers.hpp"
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
  const double way = ink_of(walls) + least_pairing(ends) / kPerMillimetre;
  const double lifts = static_cast<double>(ends.size() - 2) / 2;
  return {plot.seconds,
          way / model.plotter().millimetres_per_second + lifts * preview::kLiftSeconds,
          job.sheets[0].bytes.size()};
}

} // namespace mazespool::renderers
