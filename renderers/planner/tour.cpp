#include "renderers/planner/tour.hpp"

#include "renderers/planner/point_index.hpp"

#include <utility>

namespace mazespool::renderers {
namespace {

constexpr double kTouching = 1e-3;

/// All that its place in the order depends on, of one stroke.
struct Leg {
  Point first;
  Point last;
  std::uint32_t stroke = 0;
  bool may_turn = true;
  bool turned = false;

  void turn() {
    std::swap(first, last);
    turned = !turned;
  }
};
using Tour = std::vector<Leg>;

Tour tour_of(const std::vector<Stroke>& strokes) {
  Tour tour;
  tour.reserve(strokes.size());
  for (std::uint32_t i = 0; i < strokes.size(); ++i) {
    tour.push_back({first_point(strokes[i]), last_point(strokes[i]), i});
  }
  return tour;
}

void reverse(Stroke& stroke) {
  if (auto* sweep = std::get_if<Sweep>(&stroke)) {
    sweep->clockwise = !sweep->clockwise;
  } else {
    std::ranges::reverse(std::get<Path>(stroke));
  }
}

std::vector<Stroke> in_order_of(const Tour& tour, std::vector<Stroke> strokes) {
  std::vector<Stroke> ordered;
  ordered.reserve(tour.size());
  for (const Leg& leg : tour) {
    Stroke& stroke = ordered.emplace_back(std::move(strokes[leg.stroke]));
    if (leg.turned) {
      reverse(stroke);
    }
  }
  return ordered;
}

double move_cost(Point from, Point to, double lift) {
  const double gap = travel(from, to);
  return gap > kTouching ? gap + lift : 0;
}

double cost_of(const Tour& tour, const Journey& journey) {
  double sum = 0;
  Point pen = journey.from;
  for (const Leg& leg : tour) {
    sum += move_cost(std::exchange(pen, leg.last), leg.first, journey.lift);
  }
  return sum + travel(pen, journey.to);
}

Tour nearest_first(const Tour& legs, Point pen) {
  std::vector<Point> entries;
  entries.reserve(2 * legs.size());
  for (const Leg& leg : legs) {
    entries.push_back(leg.first);
    entries.push_back(leg.may_turn ? leg.last : leg.first);
  }
  const PointIndex index(entries);
  std::vector<std::uint8_t> taken(legs.size());
  Tour tour;
  tour.reserve(legs.size());
  while (tour.size() < legs.size()) {
    std::pair<double, std::uint32_t> nearest{std::numeric_limits<double>::infinity(), 0};
    index.search(pen, [&](std::uint32_t entry, double distance) {
      if (taken[entry / 2] == 0) {
        nearest = std::min(nearest, {distance, entry});
      }
      return nearest.first;
    });
    taken[nearest.second / 2] = 1;
    Leg& next = tour.emplace_back(legs[nearest.second / 2]);
    if (nearest.second % 2 == 1) {
      next.turn();
    }
    pen = next.last;
  }
  return tour;
}

/// 2-opt: two moves are exchanged for cheaper ones by taking the legs between them backwards.
/// Nearly all the gain lies in the few longest moves, so only those are tried, each against all.
class Untangler {
public:
  Untangler(Tour& tour, const Journey& journey) : tour_(tour), journey_(journey) {
    moves_.reserve(tour.size() + 1);
    for (std::size_t place = 0; place <= tour.size(); ++place) {
      moves_.push_back(move_before(place));
    }
  }

  void try_longest_moves() {
    constexpr int kTries = 24;
    for (int tries = 0; tries < kTries; ++tries) {
      const auto longest = std::ranges::max_element(
          moves_, {}, [](const Move& move) { return move.tried ? -1 : move.cost; });
      const auto place = static_cast<std::size_t>(longest - moves_.begin());
      const std::size_t other = best_exchange_for(place);
      longest->tried = true;
      if (other != place) {
        turn_legs(std::min(place, other), std::max(place, other));
      }
    }
  }

private:
  struct Move {
    Point from;
    Point to;
    double cost;
    bool tried = false;
  };

  [[nodiscard]] Move move_before(std::size_t place) const {
    const Point from = place == 0 ? journey_.from : tour_[place - 1].last;
    const Point to = place == tour_.size() ? journey_.to : tour_[place].first;
    return {from, to, move_cost(from, to, journey_.lift)};
  }

  /// `place` itself if none gains.
  [[nodiscard]] std::size_t best_exchange_for(std::size_t place) const {
    const Move& own = moves_[place];
    std::size_t best = place;
    double best_gain = kTouching;
    for (std::size_t other = 0; other < moves_.size(); ++other) {
      const double gain = own.cost + moves_[other].cost -
                          move_cost(own.from, moves_[other].from, journey_.lift) -
                          move_cost(own.to, moves_[other].to, journey_.lift);
      if (gain > best_gain && other != place) {
        best_gain = gain;
        best = other;
      }
    }
    return best;
  }

  void turn_legs(std::size_t first, std::size_t end) {
    const std::span legs = std::span(tour_).subspan(first, end - first);
    std::ranges::reverse(legs);
    std::ranges::for_each(legs, &Leg::turn);
    const std::span between = std::span(moves_).subspan(first + 1, end - first - 1);
    std::ranges::reverse(between);
    for (Move& move : between) {
      std::swap(move.from, move.to);
    }
    moves_[first] = move_before(first);
    moves_[end] = move_before(end);
  }

  Tour& tour_;
  const Journey& journey_;
  /// Before each leg, and after the last.
  std::vector<Move> moves_;
};

} // namespace

double cost_of(const std::vector<Stroke>& strokes, const Journey& journey) {
  return cost_of(tour_of(strokes), journey);
}

std::vector<Stroke> nearest_first(std::vector<Stroke> strokes, Point pen) {
  Tour legs = tour_of(strokes);
  for (Leg& leg : legs) {
    leg.may_turn = std::holds_alternative<Path>(strokes[leg.stroke]);
  }
  return in_order_of(nearest_first(legs, pen), std::move(strokes));
}

std::vector<Stroke> shorten_tour(std::vector<Stroke> strokes, const Journey& journey) {
  Tour tour = tour_of(strokes);
  if (Tour afresh = nearest_first(tour, journey.from);
      cost_of(afresh, journey) < cost_of(tour, journey)) {
    tour = std::move(afresh);
  }
  Untangler(tour, journey).try_longest_moves();
  return in_order_of(tour, std::move(strokes));
}

} // namespace mazespool::renderers
