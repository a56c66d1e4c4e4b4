#include "renderers/casio/plot.hpp"

#include <climits>

namespace mazespool::renderers::casio {
namespace {

/// The stretch of paper that a line, an arc or a text takes up.
struct Reach {
  PlotterSteps top;
  PlotterSteps bottom;
};

Reach reach_of(const Segment& segment) {
  const auto [top, bottom] = std::minmax(segment.from.y, segment.to.y);
  return {to_steps(top), to_steps(bottom)};
}

Reach reach_of(const Arc& arc) {
  // The plotter rounds the centre, the radius and the angles.
  constexpr PlotterSteps kPlay(3);
  Box box;
  box.include(arc);
  return {to_steps(box.least.y) - kPlay, to_steps(box.most.y) + kPlay};
}

Reach reach_of(const Text& text) {
  const double height = kLetterHeight * (text.scale + 1);
  return {to_steps(text.baseline.y - height), to_steps(text.baseline.y + height / 2)};
}

std::vector<Reach> reaches_in(const Plot& plot) {
  std::vector<Reach> reaches;
  const auto gather = [&](const auto& things) {
    for (const auto& thing : things) {
      reaches.push_back(reach_of(thing));
    }
  };
  gather(plot.texts);
  for (const Lines& lines : plot.lines) {
    gather(lines.segments);
    gather(lines.arcs);
  }
  return reaches;
}

/// Where each band starts and how far it reaches. A thing belongs to the band that holds its top.
std::vector<Reach> bands_for(const Plot& plot, PlotterSteps feed_back) {
  std::vector<Reach> bands;
  for (std::vector<Reach> rest = reaches_in(plot); !rest.empty();) {
    Reach band = std::ranges::min(rest, {}, &Reach::top);
    PlotterSteps next_top(INT_MAX);
    for (const auto [top, bottom] : rest) {
      if (top > band.top && bottom - band.top > feed_back) {
        next_top = std::min(next_top, top);
      }
    }
    const auto own =
        std::ranges::partition(rest, [&](Reach reach) { return reach.top >= next_top; });
    band.bottom = std::ranges::max(own, {}, &Reach::bottom).bottom;
    rest.erase(own.begin(), own.end());
    bands.push_back(band);
  }
  return bands;
}

std::vector<Plot> split(Plot plot, const std::vector<Reach>& bands) {
  std::vector<Plot> parts(bands.size());
  if (bands.size() == 1) {
    parts.front() = std::move(plot);
    return parts;
  }
  const auto part_for = [&](const auto& thing) -> Plot& {
    return parts[std::ranges::upper_bound(bands, reach_of(thing).top, {}, &Reach::top) -
                 bands.begin() - 1];
  };
  for (const Text& text : plot.texts) {
    part_for(text).texts.push_back(text);
  }
  for (std::size_t pen = 0; pen < plot.lines.size(); ++pen) {
    for (const Segment& segment : plot.lines[pen].segments) {
      part_for(segment).lines[pen].add(segment);
    }
    for (const Segment& hop : plot.lines[pen].hops) {
      part_for(hop).lines[pen].hops.push_back(hop);
    }
    for (const Arc& arc : plot.lines[pen].arcs) {
      part_for(arc).lines[pen].add(arc);
    }
  }
  return parts;
}

void draw_band(Commands& out, const Plot& band, double top, double bottom) {
  std::vector<Text> upper;
  std::vector<Text> lower;
  std::ranges::partition_copy(
      band.texts, std::back_inserter(upper), std::back_inserter(lower),
      [&](const Text& text) { return text.baseline.y < (top + bottom) / 2; });
  const auto write = [&](const auto& texts) {
    for (const Text& text : texts) {
      out.pen(Pen::black).text(text.baseline, text.scale, text.text);
    }
  };
  const auto draw = [&](Pen pen, const Lines& lines, Point then) {
    if (!lines.empty()) {
      out.pen(pen);
      for (const Stroke& stroke :
           plan_strokes(lines, out.pen_place(), then, ArcWays::anticlockwise)) {
        out.draw(stroke);
      }
    }
  };
  const Point end{0, bottom};
  write(upper);
  draw(Pen::black, band.lines[0], lower.empty() ? end : lower.front().baseline);
  write(lower);
  for (const Pen pen : {Pen::blue, Pen::green, Pen::red}) {
    draw(pen, band.lines.at(static_cast<std::size_t>(pen)), end);
  }
}

} // namespace

spec::Sheet encode(Plot plot, const spec::PlotterFacts& plotter) {
  const std::vector<Reach> bands = bands_for(plot, to_steps(plotter.feed_back.value));
  const std::vector<Plot> parts = split(std::move(plot), bands);
  Commands out;
  for (std::size_t i = 0; i < bands.size(); ++i) {
    draw_band(out.keep_home_near(), parts[i], to_millimetres(bands[i].top).value,
              to_millimetres(bands[i].bottom).value);
  }
  return std::move(out).finish();
}

} // namespace mazespool::renderers::casio
