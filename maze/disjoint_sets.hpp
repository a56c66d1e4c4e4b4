#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace mazespool::maze {

/// Which of the items 0 to count - 1 are joined already.
class DisjointSets {
public:
  explicit DisjointSets(std::size_t count) : links_(count, -1) {}

  std::uint32_t root(std::uint32_t item) {
    while (links_[item] >= 0) {
      const std::int32_t parent = links_[item];
      if (links_[parent] >= 0) {
        links_[item] = links_[parent];
      }
      item = links_[item];
    }
    return item;
  }

  /// Returns false if they were joined before. The larger set keeps its root; on a tie, `a`'s.
  bool join(std::uint32_t a, std::uint32_t b) {
    a = root(a);
    b = root(b);
    if (a == b) {
      return false;
    }
    if (links_[a] > links_[b]) {
      std::swap(a, b);
    }
    links_[a] += links_[b];
    links_[b] = static_cast<std::int32_t>(a);
    return true;
  }

private:
  /// An item's parent, or at a root the size of its set, negated.
  std::vector<std::int32_t> links_;
};

} // namespace mazespool::maze
