#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace mazespool::maze {

/// SplitMix64. Printed codes depend on every bit of this class, so it never changes; the standard
/// distributions and std::shuffle differ between libraries.
class Random {
public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  /// From 0 to bound - 1.
  std::uint32_t below(std::uint64_t bound) {
    return static_cast<std::uint32_t>(((next() >> 32) * bound) >> 32);
  }

  int between(int least, int most) { return least + static_cast<int>(below(most - least + 1)); }

  bool chance(int percent) { return static_cast<int>(below(100)) < percent; }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

private:
  std::uint64_t state_;
};

} // namespace mazespool::maze
