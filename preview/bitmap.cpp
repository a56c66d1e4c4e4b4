#include "preview/bitmap.hpp"

#include <algorithm>
#include <bit>

namespace mazespool::preview {
namespace {

template <class IsBlack>
Bitmap from_dots(int width, int height, IsBlack is_black) {
  Bitmap picture(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (is_black(x, y)) {
        picture.blacken(x, y);
      }
    }
  }
  return picture;
}

/// Most of a receipt is white, which this passes over eight dots at a time.
template <class Visit>
void for_each_black(const Bitmap& picture, Visit visit) {
  for (int y = 0; y < picture.height(); ++y) {
    for (int right = 7; unsigned dots : picture.row(y)) {
      for (; dots != 0; dots &= dots - 1) {
        visit(right - std::countr_zero(dots), y);
      }
      right += 8;
    }
  }
}

} // namespace

Bitmap Bitmap::from_rows(std::string_view data, int width) {
  Bitmap picture(width, 0);
  if (width > 0) {
    picture.grow(static_cast<int>(data.size() / picture.stride()));
    std::copy_n(data.begin(), picture.bytes_.size(), picture.bytes_.begin());
    picture.clear_padding();
  }
  return picture;
}

Bitmap Bitmap::from_columns(std::string_view data, int height) {
  const Bitmap lying = from_rows(data, height);
  Bitmap picture(lying.height(), height);
  for_each_black(lying, [&](int down, int across) { picture.blacken(across, down); });
  return picture;
}

void Bitmap::fill(int x, int y, int width, int height) {
  for (int down = 0; down < height; ++down) {
    for (int across = 0; across < width; ++across) {
      blacken(x + across, y + down);
    }
  }
}

void Bitmap::paint(const Bitmap& picture, int x, int y) {
  if (x >= width_) {
    return;
  }
  const std::size_t first = x / 8;
  const std::size_t count = std::min(picture.stride() + 1, stride() - first);
  const auto last_dots = static_cast<std::uint8_t>(0xFF << (stride() * 8 - width_));
  for (int down = 0; down < std::min(picture.height(), height_ - y); ++down) {
    const auto from = picture.row(down);
    const auto to = std::span(bytes_).subspan((y + down) * stride(), stride());
    unsigned window = 0;
    for (std::size_t i = 0; i < count; ++i) {
      window = window << 8 | (i < from.size() ? from[i] : 0);
      to[first + i] |= static_cast<std::uint8_t>(window >> (x % 8));
    }
    to.back() &= last_dots;
  }
}

Bitmap Bitmap::stretched(int wide, int tall) const {
  if (wide == 1 && tall == 1) {
    return *this;
  }
  Bitmap picture(width_ * wide, height_ * tall);
  for_each_black(*this, [&](int x, int y) { picture.fill(x * wide, y * tall, wide, tall); });
  return picture;
}

Bitmap Bitmap::inverted() const {
  return from_dots(width_, height_, [&](int x, int y) { return !black(x, y); });
}

Bitmap Bitmap::upside_down() const {
  return from_dots(width_, height_,
                   [&](int x, int y) { return black(width_ - 1 - x, height_ - 1 - y); });
}

void Bitmap::clear_padding() {
  for (std::size_t end = stride(); end <= bytes_.size(); end += stride()) {
    bytes_[end - 1] &= 0xFF << (stride() * 8 - width_);
  }
}

} // namespace mazespool::preview
