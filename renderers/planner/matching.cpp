#include "renderers/planner/matching.hpp"

#include "renderers/planner/point_index.hpp"

#include <numeric>
#include <utility>

namespace mazespool::renderers {
namespace {

using Index = std::uint32_t;
constexpr Index kNone = UINT32_MAX;
constexpr double kNoGain = 1e-4;

/// Pairs near neighbours, shortest first, and then those left over in the same way.
std::vector<Index> pair_greedily(std::span<const Point> points, std::vector<Neighbours> nearest) {
  std::vector<Index> mate(points.size(), kNone);
  std::vector<Index> single(points.size());
  std::iota(single.begin(), single.end(), 0);
  for (;;) {
    constexpr Index kTried = 3;
    // The index of each names a point, and one of its nearest.
    std::vector<Neighbour> pairs;
    pairs.reserve(kTried * single.size());
    for (Index i = 0; i < single.size(); ++i) {
      for (Index nth = 0; nth < kTried; ++nth) {
        const Index other = nearest[i][nth].index();
        // A pair need not be listed by both of its points.
        if (other != kNone && (other > i || nearest[other][0].index() != i)) {
          pairs.emplace_back(nearest[i][nth].travel(), kTried * i + nth);
        }
      }
    }
    std::ranges::sort(pairs);
    for (const Neighbour pair : pairs) {
      const Index i = pair.index() / kTried;
      const Index a = single[i];
      const Index b = single[nearest[i][pair.index() % kTried].index()];
      if (mate[a] == kNone && mate[b] == kNone) {
        mate[a] = b;
        mate[b] = a;
      }
    }
    std::erase_if(single, [&](Index i) { return mate[i] != kNone; });
    if (single.empty()) {
      return mate;
    }
    std::vector<Point> rest(single.size());
    std::ranges::transform(single, rest.begin(), [&](Index i) { return points[i]; });
    nearest = neighbours_of(rest);
  }
}

/// Shortens a pairing by chains of partner swaps: a pair is broken up, one of its points takes a
/// neighbour, that neighbour's old partner does the same, and the last takes the point left over.
class Swapper {
public:
  Swapper(std::span<const Point> points, const std::vector<Neighbours>& nearest,
          std::vector<Index>& mate, bool apart)
      : points_(points), nearest_(nearest), mate_(mate), seen_in_(points.size()),
        settled_(points.size()), apart_(apart) {}

  void improve_all() {
    constexpr int kPasses = 3;
    for (int pass = 0; pass < kPasses; ++pass) {
      for (Index i = 0; i < points_.size(); ++i) {
        while (!settled_[i]) {
          settled_[i] = !improve(i);
        }
      }
    }
  }

private:
  bool improve(Index left_over) {
    constexpr int kMostTries = 24;
    ++search_;
    links_.assign(1, {mate_[left_over], kNone, cost(left_over, mate_[left_over])});
    open_.assign(1, {0.0, 0});
    seen_in_[left_over] = seen_in_[mate_[left_over]] = search_;
    for (int tries = 0; tries < kMostTries && !open_.empty(); ++tries) {
      std::ranges::pop_heap(open_);
      const Index link = open_.back().second;
      open_.pop_back();
      extend(link, left_over);
      if (!open_.empty() && open_.front().first > kNoGain) {
        swap_along(open_.front().second, left_over);
        return true;
      }
    }
    return false;
  }

  struct Link {
    /// The point that has lost its partner.
    Index freed;
    Index previous;
    /// The travel saved so far.
    double saved;
  };

  [[nodiscard]] double cost(Index a, Index b) const {
    constexpr double kNever = 1e6;
    return apart_ && a + b == 1 ? kNever : travel(points_[a], points_[b]);
  }

  void extend(Index link, Index left_over) {
    const Link from = links_[link];
    for (const Neighbour& taken : nearest_[from.freed]) {
      if (taken.travel() >= from.saved - kNoGain) {
        return;
      }
      if (seen_in_[taken.index()] == search_) {
        continue;
      }
      const Index freed = mate_[taken.index()];
      seen_in_[taken.index()] = seen_in_[freed] = search_;
      const double saved =
          from.saved - cost(from.freed, taken.index()) + cost(taken.index(), freed);
      open_.emplace_back(saved - cost(freed, left_over), links_.size());
      std::ranges::push_heap(open_);
      links_.push_back({freed, link, saved});
    }
  }

  void swap_along(Index last, Index partner) {
    for (Index link = last; link != kNone; link = links_[link].previous) {
      const Index freed = links_[link].freed;
      mate_[partner] = freed;
      unsettle(partner);
      unsettle(freed);
      partner = std::exchange(mate_[freed], partner);
    }
  }

  /// The points whose searches begin near one that has a new partner may now find more.
  void unsettle(Index point) {
    settled_[point] = false;
    for (const Neighbour near : nearest_[point]) {
      if (near.index() != kNone) {
        settled_[mate_[near.index()]] = false;
      }
    }
  }

  std::span<const Point> points_;
  const std::vector<Neighbours>& nearest_;
  std::vector<Index>& mate_;
  std::vector<Index> seen_in_;
  std::vector<bool> settled_;
  bool apart_;
  Index search_ = 0;
  std::vector<Link> links_;
  /// A heap of links, by what closing the chain there would gain.
  std::vector<std::pair<double, Index>> open_;
};

} // namespace

std::vector<Index> pair_up(std::span<const Point> points, const std::vector<Neighbours>& nearest,
                           bool apart) {
  std::vector<Index> mate = pair_greedily(points, nearest);
  Swapper(points, nearest, mate, apart).improve_all();
  return mate;
}

} // namespace mazespool::renderers
