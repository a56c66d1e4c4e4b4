#include "renderers/drawing/hatch.hpp"

#include <map>

namespace mazespool::renderers {

Lines hatch(const Lines& loops, double pitch) {
  constexpr double kTouching = 1e-6;
  // A shorter line takes longer to lower the pen for than it is worth.
  constexpr double kShortest = 0.5;
  // Line n holds the points where x + y is n times the pitch. Each gathers its crossings' x.
  std::map<int, std::vector<double>> crossings;
  const auto place = [pitch](Point point) { return (point.x + point.y) / pitch + 0.0137; };
  for (const auto& [from, to] : loops.segments) {
    const double first = place(from);
    const double last = place(to);
    for (auto line = static_cast<int>(std::ceil(std::min(first, last)));
         line < std::max(first, last); ++line) {
      crossings[line].push_back(std::lerp(from.x, to.x, (line - first) / (last - first)));
    }
  }
  Lines lines;
  for (auto& [line, xs] : crossings) {
    std::ranges::sort(xs);
    const double sum = (line - place({})) * pitch;
    for (std::size_t end = 1; end < xs.size(); end += 2) {
      const double left = xs[end - 1];
      while (end + 2 < xs.size() && xs[end + 1] - xs[end] < kTouching) {
        end += 2;
      }
      if (xs[end] - left >= kShortest) {
        lines.add(Segment{{left, sum - left}, {xs[end], sum - xs[end]}});
      }
    }
  }
  return lines;
}

} // namespace mazespool::renderers
