#pragma once

#include "base/geometry.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace mazespool::renderers {

/// A travel and an index in one number, which sorts by the travel: the bits of positive floats are
/// in the order of their values. Numbers can be put in order without branches, which would be
/// guesses.
class Neighbour {
public:
  Neighbour() = default;
  Neighbour(double travel, std::uint32_t index)
      : key_(std::uint64_t{std::bit_cast<std::uint32_t>(static_cast<float>(travel))} << 32 |
             index) {}

  [[nodiscard]] float travel() const {
    return std::bit_cast<float>(static_cast<std::uint32_t>(key_ >> 32));
  }
  [[nodiscard]] std::uint32_t index() const { return static_cast<std::uint32_t>(key_); }

  auto operator<=>(const Neighbour&) const = default;

  /// Leaves the nearer of the two here.
  void exchange_if_nearer(Neighbour& other) {
    const std::uint64_t nearer = std::min(key_, other.key_);
    other.key_ ^= key_ ^ nearer;
    key_ = nearer;
  }

private:
  std::uint64_t key_ = 0x7F80'0000'FFFF'FFFF;
};

/// Nearest first. Among few points, the last are infinitely far and have the index UINT32_MAX.
using Neighbours = std::array<Neighbour, 7>;

std::vector<Neighbours> neighbours_of(std::span<const Point> points);

} // namespace mazespool::renderers
