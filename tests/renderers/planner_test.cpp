#include "maze/figure.hpp"
#include "renderers/drawing/hatch.hpp"
#include "renderers/planner/chains.hpp"
#include "renderers/planner/matching.hpp"
#include "renderers/planner/planner.hpp"
#include "renderers/planner/point_index.hpp"
#include "renderers/planner/tour.hpp"
#include "tests/maze/recipes.hpp"
#include "tests/renderers/plotted_lines.hpp"

#include <gtest/gtest.h>

#include <map>

namespace mazespool::renderers {
namespace {

double length_of(Point a, Point b) {
  return std::hypot(a.x - b.x, a.y - b.y);
}

double ink_in(const std::vector<Stroke>& strokes) {
  double ink = 0;
  for (const Stroke& stroke : strokes) {
    if (const auto* sweep = std::get_if<Sweep>(&stroke)) {
      ink += sweep->arc.radius * sweep->angle();
      continue;
    }
    const Path& path = std::get<Path>(stroke);
    for (std::size_t i = 1; i < path.size(); ++i) {
      ink += length_of(path[i - 1], path[i]);
      EXPECT_FALSE(i > 1 && runs_straight(path[i - 2], path[i - 1], path[i]));
    }
  }
  return ink;
}

int breaks_in(const Lines& lines) {
  int breaks = 0;
  for (std::size_t i = 1; i < lines.segments.size(); ++i) {
    breaks += lines.segments[i - 1].to == lines.segments[i].from ? 0 : 1;
  }
  return breaks;
}

/// By trying every pairing.
double least_pairing(const std::vector<Point>& points) {
  std::vector<double> least(std::size_t{1} << points.size(), 1e18);
  least[0] = 0;
  for (unsigned paired = 0; paired + 1 < least.size(); ++paired) {
    const int first = std::countr_one(paired);
    for (std::size_t other = first + 1; other < points.size() && least[paired] < 1e18; ++other) {
      if ((paired >> other & 1) == 0) {
        double& next = least[paired | 1U << first | 1U << other];
        next = std::min(next, least[paired] + travel(points[first], points[other]));
      }
    }
  }
  return least.back();
}

TEST(Planner, PairsPointsWithinOnePercentOfTheLeastTravel) {
  maze::Random random(1);
  double found = 0;
  double least = 0;
  for (int round = 0; round < 60; ++round) {
    std::vector<Point> points(14);
    for (Point& point : points) {
      point = {1.0 * random.below(30), 1.0 * random.below(30)};
    }
    const std::vector<std::uint32_t> mate = pair_up(points, neighbours_of(points));
    for (std::uint32_t i = 0; i < mate.size(); ++i) {
      ASSERT_TRUE(mate[i] != i && mate[mate[i]] == i);
      found += travel(points[i], points[mate[i]]) / 2;
    }
    least += least_pairing(points);
  }
  EXPECT_LE(found, least * 1.01);
}

TEST(Planner, DrawsAllTheInkOfAnyFigureOnce) {
  for (const maze::Recipe& recipe : maze::every_combination({12, 10}, 1)) {
    const Lines walls = figure_of(maze::build(recipe), maze::Walls::centre, false).walls;
    for (const ArcWays ways : {ArcWays::anticlockwise, ArcWays::either}) {
      EXPECT_NEAR(ink_in(plan_strokes(walls, {}, {0, 10}, ways)), ink_of(walls), 1e-6)
          << describe(recipe);
    }
  }
}

TEST(Planner, NeedsOneStrokeForEachPairOfOddJunctions) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Lines walls =
        figure_of(maze::build({.size = {15, 15}, .seed = seed}), maze::Walls::centre, false).walls;
    std::map<std::pair<double, double>, int> degrees;
    for (const auto [from, to] : walls.segments) {
      ++degrees[{from.x, from.y}];
      ++degrees[{to.x, to.y}];
    }
    const auto odd =
        std::ranges::count_if(degrees, [](const auto& node) { return node.second % 2 == 1; });
    EXPECT_EQ(std::ssize(plan_strokes(walls, {}, {0, 15}, ArcWays::anticlockwise)), odd / 2);
  }
}

TEST(Planner, ChainsHoldTheSameInkInFewerPieces) {
  int before = 0;
  int after = 0;
  for (const maze::Recipe& recipe : maze::every_combination({12, 10}, 1)) {
    const Lines walls{figure_of(maze::build(recipe), maze::Walls::centre, false).walls.segments};
    const Lines chains{chained(walls.segments)};
    EXPECT_NEAR(ink_of(chains), ink_of(walls), 1e-6);
    EXPECT_LT(widest_miss(walls, chains), 1e-6);
    before += breaks_in(walls);
    after += breaks_in(chains);
  }
  EXPECT_LT(after, before * 2 / 3);
}

TEST(Planner, DrawsScatteredLinesLoopsAndDotsOnceEachWithLittleTravel) {
  maze::Random random(2);
  for (int round = 0; round < 40; ++round) {
    constexpr int kThings = 60;
    Lines lines;
    for (int thing = 0; thing < kThings; ++thing) {
      const Point place{random.below(2000) / 10.0, random.below(2000) / 10.0};
      if (thing % 20 < round % 20) {
        lines.add(Arc{place, 0.3});
      } else if (thing % 2 == 0) {
        lines.add_frame(place, {1, 1});
      } else {
        lines.add(Segment{place, place + Point{1, 1}});
      }
    }
    const auto strokes = plan_strokes(lines, {}, {0, 200}, ArcWays::anticlockwise);
    EXPECT_NEAR(ink_in(strokes), ink_of(lines), 1e-6);
    // The best tour of n random points is about 0.7 sqrt(n A) long, and a random one 3.6 sqrt(n A).
    EXPECT_LT(cost_of(strokes, {{}, {0, 200}}), 1.1 * std::sqrt(kThings) * 200);
  }
}

TEST(Planner, HopsChangeNoInkEvenIfTheyAreBadAdvice) {
  Lines frame;
  frame.add_frame({}, {60, 40});
  Lines lines = hatch(frame, 3);
  EXPECT_GT(lines.hops.size(), lines.segments.size() / 2);
  lines.hops.push_back({{100, 100}, lines.segments[0].from});
  lines.hops.push_back(lines.hops[3]);
  const std::vector<Stroke> strokes = plan_strokes(lines, {}, {0, 40}, ArcWays::either);
  EXPECT_EQ(strokes.size(), lines.segments.size());
  EXPECT_NEAR(ink_in(strokes), ink_of(lines), 1e-6);
}

TEST(Planner, RunsOnFromLightShadingIntoDark) {
  Lines left;
  left.add_frame({}, {30, 30});
  Lines right;
  right.add_frame({30, 0}, {30, 30});
  Lines lines = hatch(left, 6);
  lines.add(hatch(right, 3));
  // Four of the light lines reach the edge between the two.
  EXPECT_EQ(plan_strokes(lines, {}, {}, ArcWays::either).size(), lines.segments.size() - 4);
}

TEST(Planner, MergesArcsAcrossTheStartOfTheTurn) {
  const Lines ring{.arcs = {{{}, 5, 0, 1}, {{}, 5, 3, 5}, {{}, 5, 5, kFullTurn}}};
  const std::vector<Stroke> strokes = plan_strokes(ring, {}, {}, ArcWays::anticlockwise);
  ASSERT_EQ(strokes.size(), 1);
  EXPECT_NEAR(std::get<Sweep>(strokes[0]).arc.start, 3 - kFullTurn, 1e-9);
  EXPECT_NEAR(std::get<Sweep>(strokes[0]).arc.end, 1, 1e-9);
}

TEST(Planner, VisitsSeparateLoopsInTheOrderOfTheWay) {
  Lines loops;
  for (const double y : {40.0, 0.0, 80.0, 20.0, 60.0}) {
    loops.add_frame({10, y}, {5, 5});
  }
  double last_y = -1;
  for (const Stroke& stroke : plan_strokes(loops, {}, {0, 100}, ArcWays::anticlockwise)) {
    EXPECT_GT(first_point(stroke).y, std::exchange(last_y, first_point(stroke).y));
  }
  EXPECT_GE(last_y, 80);
}

} // namespace
} // namespace mazespool::renderers
