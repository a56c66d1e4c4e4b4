#include "renderers/planner/point_index.hpp"

#include <numeric>

namespace mazespool::renderers {

PointIndex::PointIndex(std::span<const Point> points) : entries_(points.size()) {
  constexpr double kPointsPerBucket = 2;
  Box box;
  for (const Point point : points) {
    box.include(point);
  }
  const Point size = box.size();
  const double share = kPointsPerBucket / static_cast<double>(points.size());
  origin_ = box.least;
  side_ = std::max({std::sqrt(size.x * size.y * share), std::max(size.x, size.y) * share, 1e-6});
  per_side_ = 1 / side_;
  columns_ = static_cast<int>(size.x / side_) + 1;
  rows_ = static_cast<int>(size.y / side_) + 1;

  const auto bucket_of = [&](Point point) {
    return bucket(point.y - origin_.y, rows_) * columns_ + bucket(point.x - origin_.x, columns_);
  };
  starts_.resize(static_cast<std::size_t>(columns_) * rows_ + 1);
  for (const Point point : points) {
    ++starts_[bucket_of(point)];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (auto i = static_cast<std::uint32_t>(points.size()); i-- > 0;) {
    entries_[--starts_[bucket_of(points[i])]] = {points[i], i};
  }
}

} // namespace mazespool::renderers
