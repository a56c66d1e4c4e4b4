#include "renderers/choice/picture_mask.hpp"

#include "base/cairo/canvas.hpp"
#include "base/refusal.hpp"
#include "renderers/choice/png_rows.hpp"
#include "renderers/choice/silhouette.hpp"
#include "renderers/spec/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace mazespool::renderers {
namespace {

/// A picture at a bit to the pixel, and the box around those that are set.
class Shape {
public:
  Shape(int width, int height) : width_(width), bits_(static_cast<std::size_t>(width) * height) {}

  void set(maze::Tile pixel) {
    bits_[index_of(pixel)] = true;
    least_ = {std::min(least_.x, pixel.x), std::min(least_.y, pixel.y)};
    most_ = {std::max(most_.x, pixel.x), std::max(most_.y, pixel.y)};
  }

  [[nodiscard]] bool empty() const { return most_.x < 0; }

  /// Cropped, and reduced by a whole factor to about a megapixel. A line of one pixel survives.
  [[nodiscard]] maze::TileMap silhouette() const {
    constexpr double kMostPixels = 1 << 20;
    const int width = most_.x - least_.x + 1;
    const int height = most_.y - least_.y + 1;
    const int factor = static_cast<int>(std::ceil(std::sqrt(width * (height / kMostPixels))));
    maze::TileMap reduced((width + factor - 1) / factor, (height + factor - 1) / factor);
    for (int y = 0; y < reduced.height(); ++y) {
      for (int x = 0; x < reduced.width(); ++x) {
        reduced.set_wall({x, y}, count_in(least_ + maze::Tile{x, y} * factor, factor) >= factor);
      }
    }
    return reduced;
  }

private:
  [[nodiscard]] std::size_t index_of(maze::Tile pixel) const {
    return static_cast<std::size_t>(pixel.y) * width_ + pixel.x;
  }

  [[nodiscard]] int count_in(maze::Tile corner, int side) const {
    int count = 0;
    for (int y = corner.y; y < corner.y + side && y <= most_.y; ++y) {
      for (int x = corner.x; x < corner.x + side && x <= most_.x; ++x) {
        count += static_cast<int>(bits_[index_of({x, y})]);
      }
    }
    return count;
  }

  int width_;
  std::vector<bool> bits_;
  maze::Tile least_{INT32_MAX, INT32_MAX};
  maze::Tile most_{-1, -1};
};

/// As it looks on white paper.
bool is_dark(Rgba pixel) {
  const int brightness = 3 * pixel.red + 6 * pixel.green + pixel.blue;
  return brightness * pixel.alpha + 2550 * (255 - pixel.alpha) < 1280 * 255;
}

} // namespace

std::int64_t pixels_in(std::string_view png) {
  const auto [width, height] = png_size(png);
  return std::int64_t{width} * height;
}

maze::TileMap silhouette_of_png(std::string_view png) {
  constexpr int kLongestSide = 32767;
  const auto [width, height] = png_size(png);
  if (std::max(width, height) > kLongestSide || pixels_in(png) > spec::kMostPixels) {
    throw Refusal(fmt::format("the {}x{} picture is past the limit of {} megapixels or {} a side",
                              width, height, spec::kMostPixels / 1'000'000, kLongestSide),
                  "scale it down");
  }
  Shape shape(width, height);
  read_png_rows(png, [&](const PixelRow& row) {
    for (int x = row.first_x; const Rgba pixel : row.pixels) {
      if (is_dark(pixel)) {
        shape.set({x, row.y});
      }
      x += row.step;
    }
  });
  const maze::TileMap silhouette = shape.empty() ? maze::TileMap(1, 1) : shape.silhouette();
  for (int y = 0; y < silhouette.height(); ++y) {
    if (std::ranges::count(silhouette.row(y), 1) > 0) {
      return silhouette;
    }
  }
  throw Refusal("the mask has nothing dark in it", "the maze fills the dark, opaque parts");
}

std::string compact_mask(const std::string& png) {
  constexpr int kLongestSide = 512;
  maze::TileMap pixels = silhouette_of_png(png);
  if (const int longer = std::max(pixels.width(), pixels.height()); longer > kLongestSide) {
    const auto scaled = [longer](int side) { return std::max(side * kLongestSide / longer, 1); };
    pixels = stencil_for(pixels, {.size = {scaled(pixels.width()), scaled(pixels.height())}});
  }
  // Cairo writes such a picture with a bit to the pixel, and what is painted as white.
  const Surface surface(
      cairo_image_surface_create(CAIRO_FORMAT_A1, pixels.width(), pixels.height()));
  const Canvas canvas(cairo_create(surface.get()));
  for (int y = 0; y < pixels.height(); ++y) {
    for (int x = 0; x < pixels.width(); ++x) {
      if (!pixels.wall({x, y})) {
        cairo_rectangle(canvas.get(), x, y, 1, 1);
      }
    }
    cairo_fill(canvas.get());
  }
  std::string compact;
  check(cairo_surface_write_to_png_stream(surface.get(), append_to_string, &compact));
  return png.size() <= compact.size() && pixels_in(png) <= kLongestSide * kLongestSide ? png
                                                                                       : compact;
}

} // namespace mazespool::renderers
