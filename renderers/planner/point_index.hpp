#pragma once

#include "base/geometry.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace mazespool::renderers {

/// A plotter's two motors run at once, so a move takes as long as its longer side.
inline double travel(Point a, Point b) {
  return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

/// Finds the points near a place, by sorting them into square buckets.
class PointIndex {
public:
  /// `points` is not empty.
  explicit PointIndex(std::span<const Point> points);

  /// Calls `visit(index, travel)` for points ever farther from `place`, roughly. It returns the
  /// travel beyond which it has no more interest.
  template <class Visit>
  void search(Point place, Visit visit) const {
    const int column = bucket(place.x - origin_.x, columns_);
    const int row = bucket(place.y - origin_.y, rows_);
    double reach = std::numeric_limits<double>::infinity();
    const auto scan = [&](int y, int first, int last) {
      first = std::max(first, 0);
      last = std::min(last, columns_ - 1);
      if (y < 0 || y >= rows_ || first > last) {
        return;
      }
      const std::uint32_t end = starts_[y * columns_ + last + 1];
      for (std::uint32_t i = starts_[y * columns_ + first]; i < end; ++i) {
        reach = visit(entries_[i].index, travel(place, entries_[i].point));
      }
    };
    scan(row, column - 1, column + 1);
    scan(row - 1, column - 1, column + 1);
    scan(row + 1, column - 1, column + 1);
    const Point within = place - origin_ - Point{column * side_, row * side_};
    const double to_edge =
        std::max(std::min({within.x, within.y, side_ - within.x, side_ - within.y}), 0.0);
    for (int ring = 2; ring < std::max(columns_, rows_) && (ring - 1) * side_ + to_edge < reach;
         ++ring) {
      scan(row - ring, column - ring, column + ring);
      scan(row + ring, column - ring, column + ring);
      for (int y = std::max(row - ring + 1, 0); y < std::min(row + ring, rows_); ++y) {
        scan(y, column - ring, column - ring);
        scan(y, column + ring, column + ring);
      }
    }
  }

  /// Calls `visit(index, twin)` for each point, bucket by bucket. `twin` is the first point visited
  /// that lies in the very same place.
  template <class Visit>
  void for_each_with_first_twin(Visit visit) const {
    for (std::size_t bucket = 0; bucket + 1 < starts_.size(); ++bucket) {
      const std::span entries(entries_.begin() + starts_[bucket],
                              entries_.begin() + starts_[bucket + 1]);
      for (const Entry& entry : entries) {
        visit(entry.index, std::ranges::find(entries, entry.point, &Entry::point)->index);
      }
    }
  }

private:
  struct Entry {
    Point point;
    std::uint32_t index;
  };

  [[nodiscard]] int bucket(double offset, int count) const {
    return static_cast<int>(std::clamp(offset * per_side_, 0.0, count - 1.0));
  }

  Point origin_;
  double side_;
  double per_side_;
  int columns_;
  int rows_;
  std::vector<std::uint32_t> starts_;
  std::vector<Entry> entries_;
};

} // namespace mazespool::renderers
