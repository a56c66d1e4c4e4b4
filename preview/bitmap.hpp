#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace mazespool::preview {

/// Black and white dots, eight to a byte with the high bit on the left.
class Bitmap {
public:
  Bitmap() = default;
  Bitmap(int width, int height) : width_(width) { grow(height); }

  /// From whole rows of `width` dots, each padded to a byte.
  static Bitmap from_rows(std::string_view data, int width);
  /// From whole columns of `height` dots, a multiple of eight, with the high bit on top.
  static Bitmap from_columns(std::string_view data, int height);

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
  void fill(int x, int y, int width, int height);
  /// Adds the black dots of `picture`, with its corner at x, y, which are not negative.
  void paint(const Bitmap& picture, int x, int y);
  /// Adds white rows at the bottom.
  void grow(int rows) {
    height_ += rows;
    bytes_.resize(height_ * stride());
  }

  [[nodiscard]] Bitmap stretched(int wide, int tall) const;
  [[nodiscard]] Bitmap inverted() const;
  [[nodiscard]] Bitmap upside_down() const;

private:
  void clear_padding();
  static std::uint8_t bit(int x) { return 0x80 >> (x % 8); }
  [[nodiscard]] bool contains(int x, int y) const {
    return x >= 0 && x < width_ && y >= 0 && y < height_;
  }

  int width_ = 0;
  int height_ = 0;
  std::vector<std::uint8_t> bytes_;
};

} // namespace mazespool::preview
