#include "base/geometry.hpp"
#include "preview/plot.hpp"
#include "tests/renderers/rendering.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

namespace mazespool::renderers {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

/// A step of one tile: x and y of its first end, and whether it goes down rather than right.
using Edges = std::multiset<std::tuple<int, int, bool>>;

preview::Plot plotted(const RenderedJob& job, const spec::Model& model) {
  preview::Plot plot = preview::read_plot(job.sheets.at(0).bytes, model);
  EXPECT_TRUE(plot.in_whole_steps);
  for (const preview::Fault& fault : plot.faults) {
    ADD_FAILURE() << "byte " << fault.offset << ": " << fault.what;
  }
  return plot;
}

preview::Plot plotted(std::string_view model, const std::string& words) {
  SCOPED_TRACE(fmt::format("{} {}", model, words));
  return plotted(render(model, words), spec::find_model(model));
}

Box inked(const preview::Plot& plot) {
  Box box;
  for (const preview::PlotStroke& stroke : plot.strokes) {
    for (const auto [x, y] : stroke.points) {
      box.include(Point{x, y});
    }
  }
  return box;
}

Edges edges_on_paper(const preview::Plot& plot, double tile) {
  Edges edges;
  const auto nearest = [&](preview::PlotPoint point) {
    return std::pair(static_cast<int>(std::lround(point.x / tile)),
                     static_cast<int>(std::lround(point.y / tile)));
  };
  for (const preview::PlotStroke& stroke : plot.strokes) {
    for (std::size_t i = 1; i < stroke.points.size(); ++i) {
      auto [at, end] = std::pair<std::pair<int, int>, std::pair<int, int>>(
          std::minmax(nearest(stroke.points[i - 1]), nearest(stroke.points[i])));
      const bool down = at.first == end.first;
      EXPECT_TRUE(down || at.second == end.second);
      for (; at < end; ++(down ? at.second : at.first)) {
        edges.emplace(at.first, at.second, down);
      }
    }
  }
  return edges;
}

Edges edges_of(const maze::TileMap& tiles, bool outline) {
  Edges edges;
  for (int y = 0; y <= tiles.height(); ++y) {
    for (int x = 0; x <= tiles.width(); ++x) {
      const bool wall = tiles.wall({x, y});
      if (outline ? wall != tiles.wall({x, y - 1}) : wall && tiles.wall({x + 1, y})) {
        edges.emplace(x, y, false);
      }
      if (outline ? wall != tiles.wall({x - 1, y}) : wall && tiles.wall({x, y + 1})) {
        edges.emplace(x, y, true);
      }
    }
  }
  return edges;
}

void expect_each_wall_once(std::string_view model, const std::string& maze, bool outline) {
  const std::string words = fmt::format("bare {} style={}", maze, outline ? "outline" : "lines");
  SCOPED_TRACE(fmt::format("{} {}", model, words));
  const RenderedJob job = render(model, words);
  const preview::Plot plot = plotted(job, spec::find_model(model));
  const maze::TileMap tiles = tiles_of(job.mazes[0]);
  const double tile = inked(plot).most.x / (tiles.width() - (outline ? 0 : 1));
  EXPECT_EQ(edges_on_paper(plot, tile), edges_of(tiles, outline));
}

TEST(Plot, BothStylesDrawEachWallOnceOnBothModels) {
  int seed = 0;
  for (const std::string_view model : {"fp-100", "fa-10"}) {
    for (const std::string_view size :
         {"1x1", "1x5", "5x1", "2x2", "7x4", "15x15", "22x30", "45x60"}) {
      for (const std::string_view extra : {"", "braid=100", "cell=2.1 algorithm=wilson"}) {
        expect_each_wall_once(model, fmt::format("size={} seed={} {}", size, ++seed, extra), false);
        expect_each_wall_once(model, fmt::format("size={} seed={} {}", size, ++seed, extra), true);
      }
    }
  }
}

TEST(Plot, TheVintageOutlineIs31TilesOf4MillimetresInTwoStrokes) {
  const preview::Plot plot = plotted("fp-100", "bare size=15x15 cell=8 style=outline seed=1");
  EXPECT_NEAR(inked(plot).most.x, 124, 1e-9);
  EXPECT_NEAR(inked(plot).most.y, 124, 1e-9);
  EXPECT_EQ(plot.strokes.size(), 2);
}

TEST(Plot, LongRollsNeverFeedBackTooFarOrOutrunHome) {
  expect_each_wall_once("fa-10", "size=12x100 cell=6 seed=1", false);
  expect_each_wall_once("fa-10", "size=3x1200 cell=6 seed=2", true);
  EXPECT_GT(plotted("fa-10", "size=12x200 cell=6 solution for=Łukasz").length.value, 1200);
  const spec::Model short_feed = spec::find_model("fa-10", settings("feed-back=100"));
  EXPECT_GT(plotted(render(short_feed, settings("size=6x60 solution")), short_feed).length.value,
            400);
}

TEST(Plot, EveryShapeKindAndThemeKeepsThePlottersLimits) {
  int seed = 0;
  for (const std::string_view model : {"fp-100", "fa-10"}) {
    for (const std::string_view maze :
         {"shape=circle", "shape=circle bare", "shape=circle bare mask=star", "shape=hex bare",
          "shape=triangle", "weave=50", "kind=walk", "kind=arcade", "kind=dash", "mask-text=Mia",
          "level=1", "level=10 for=美咲", "size=40x3 ends=longest"}) {
      const preview::Plot plot = plotted(model, fmt::format("{} solution seed={}", maze, ++seed));
      if (model == "fp-100") {
        EXPECT_LE(inked(plot).most.x, 180.01) << maze;
        EXPECT_LE(inked(plot).most.y, 200.01) << maze;
      }
    }
  }
}

TEST(Plot, CirclesUseThePlottersOwnArcs) {
  EXPECT_THAT(render("fp-100", "bare shape=circle").sheets[0].bytes, HasSubstr("\rC"));
}

TEST(Plot, APostThatStandsAloneIsADot) {
  const spec::Model model = spec::find_model("fp-100");
  const Settings options{
      {"from", {"# ###\n#   #\n# # #\n#   #\n### #\n"}}, {"bare", {"true"}}, {"cell", {"10"}}};
  EXPECT_THAT(plotted(render(model, options), model).strokes,
              testing::Contains(testing::Field(&preview::PlotStroke::points,
                                               testing::Each(preview::PlotPoint{10, 10}))));
}

TEST(Plot, TheRouteHasAPenOfItsOwn) {
  const auto pens = [](const std::string& words) {
    std::set<int> used;
    for (const preview::PlotStroke& stroke : plotted("fp-100", words).strokes) {
      used.insert(stroke.pen);
    }
    return used;
  };
  EXPECT_EQ(pens("bare"), std::set{0});
  EXPECT_EQ(pens("bare solution"), (std::set{0, 3}));
}

TEST(Plot, ATitleStaysTextAndTheLongestStillFits) {
  const spec::Model model = spec::find_model("fa-10");
  const preview::Plot plot = plotted(render(model, {{"title", {"Hi\rD0,0,9,9\x1C."}}}), model);
  EXPECT_EQ(plot.texts.at(0).text, "Hi D0,0,9,9 .");
  for (const std::string letter : {"W", "Ł"}) {
    std::string title;
    for (int i = 0; i < 200; ++i) {
      title += letter;
    }
    EXPECT_THAT(plotted(render(model, {{"title", {title}}}), model).faults, IsEmpty());
  }
}

TEST(Plot, ATitleBeyondAsciiIsDrawnToItsLastLetter) {
  const preview::Plot plot = plotted("fp-100", "size=1x1 title=Hello,+Łukasz+and+美咲");
  preview::Plot heading;
  std::ranges::copy_if(plot.strokes, std::back_inserter(heading.strokes),
                       [](const preview::PlotStroke& stroke) { return stroke.points[0].y < 11; });
  const Box box = inked(heading);
  EXPECT_GT(box.size().x, 60);
  EXPECT_NEAR(box.least.x, 180 - box.most.x, 2);
}

TEST(Plot, TheTestPageHasFourPensTheCornersAndASquareOf50Millimetres) {
  const spec::Model model = spec::find_model("fp-100");
  const preview::Plot plot = plotted({{draw_test_page(model)}}, model);
  EXPECT_NEAR(inked(plot).size().x, 192, 1e-9);
  EXPECT_NEAR(inked(plot).size().y, 240, 1e-9);
  std::set<int> pens;
  std::vector<double> widths;
  for (const preview::PlotStroke& stroke : plot.strokes) {
    pens.insert(stroke.pen);
    widths.push_back(inked({.strokes = {stroke}}).size().x);
  }
  EXPECT_EQ(pens.size(), 4);
  EXPECT_THAT(widths, testing::Contains(testing::DoubleNear(50, 1e-9)));
  EXPECT_FALSE(plotted({{draw_test_page(spec::find_model("fa-10"))}}, spec::find_model("fa-10"))
                   .strokes.empty());
}

} // namespace
} // namespace mazespool::renderers
