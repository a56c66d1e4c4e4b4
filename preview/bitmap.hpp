#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace mazespool {

/// Black and white dots, eight to a byte with the high bit on the left.
class Bitmap {
public:
  Bitmap() = default;
  Bitmap(int width, int height) : width_(width) { grow(height); }

  bool operator==(const Bitmap&) const = default;

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] std::size_t stride() const { return (static_cast<std::size_t>(width_) + 7) / 8; }

  /// What lies outside is white.
  [[nodiscard]] bool black(int x, int y) const {
    return contains(x, y) && (bytes_[y * stride() + x / 8] & bit(x)) != 0;
  }
  [[nodiscard]] std::span<const std::uint8_t> row(int y) const {
    return std::span(bytes_).subspan(y * stride(), stride());
  }

  /// What lies outside is dropped.
  void blacken(int x, int y) {
    if (contains(x, y)) {
      bytes_[y * stride() + x / 8] |= bit(x);
    }
  }
  /// Adds white rows at the bottom.
  void grow(int rows) {
    height_ += rows;
    bytes_.resize(height_ * stride());
  }

private:
  static std::uint8_t bit(int x) { return 0x80 >> (x % 8); }
  [[nodiscard]] bool contains(int x, int y) const {
    return x >= 0 && x < width_ && y >= 0 && y < height_;
  }

  int width_ = 0;
  int height_ = 0;
  std::vector<std::uint8_t> bytes_;
};

} // namespace mazespool
