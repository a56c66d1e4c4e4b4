#include "renderers/choice/picture_mask.hpp"

#include "base/cairo/canvas.hpp"
#include "base/refusal.hpp"
#include "renderers/choice/islands.hpp"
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

constexpr Rgba kWhite{255, 255, 255, 255};

bool is_clear(Rgba pixel) {
  return pixel.alpha < 128;
}

bool differ(Rgba one, Rgba other) {
  // Pink on white differs by 63.
  constexpr int kNoise = 48;
  if (is_clear(one) || is_clear(other)) {
    return is_clear(one) != is_clear(other);
  }
  return std::max({std::abs(one.red - other.red), std::abs(one.green - other.green),
                   std::abs(one.blue - other.blue)}) > kNoise;
}

/// The colour along most of the picture's edge. A shape that is cropped closely may itself be
/// there, so clear wins if there is any to speak of, and a dark colour must be all round.
Rgba background_of(std::string_view png) {
  const maze::Size size = png_size(png);
  std::vector<Rgba> edge;
  read_png_rows(png, [&](const PixelRow& row) {
    const int last_x = row.first_x + row.step * (static_cast<int>(row.pixels.size()) - 1);
    if (row.y == 0 || row.y == size.height - 1) {
      edge.insert(edge.end(), row.pixels.begin(), row.pixels.end());
      return;
    }
    if (row.first_x == 0) {
      edge.push_back(row.pixels.front());
    }
    if (last_x == size.width - 1) {
      edge.push_back(row.pixels.back());
    }
  });
  if (10 * std::ranges::count_if(edge, is_clear) > std::ssize(edge)) {
    return {};
  }
  const auto brightness = [](Rgba pixel) { return 3 * pixel.red + 6 * pixel.green + pixel.blue; };
  const auto middle = edge.begin() + std::ssize(edge) / 2;
  std::ranges::nth_element(edge, middle, {}, brightness);
  const Rgba usual = *middle;
  const auto others = std::ranges::count_if(edge, [&](Rgba pixel) { return differ(pixel, usual); });
  return brightness(usual) < 1280 && 20 * others > std::ssize(edge) ? kWhite : usual;
}

Shape shape_against(std::string_view png, Rgba background) {
  const auto [width, height] = png_size(png);
  Shape shape(width, height);
  read_png_rows(png, [&](const PixelRow& row) {
    for (int x = row.first_x; const Rgba pixel : row.pixels) {
      if (!is_clear(pixel) && differ(pixel, background)) {
        shape.set({x, row.y});
      }
      x += row.step;
    }
  });
  return shape;
}

std::int64_t count_inside(const maze::TileMap& silhouette) {
  std::int64_t count = 0;
  for (int y = 0; y < silhouette.height(); ++y) {
    count += std::ranges::count(silhouette.row(y), 1);
  }
  return count;
}

/// Fills a drawing that is mostly the space within its lines. A solid shape keeps its holes.
maze::TileMap filled_if_outline(const maze::TileMap& drawn) {
  maze::TileMap filled = drawn;
  maze::TileMap blank(drawn.width(), drawn.height());
  for (int y = 0; y < drawn.height(); ++y) {
    std::ranges::transform(drawn.row(y), blank.row(y).begin(), std::logical_not{});
    std::ranges::fill(filled.row(y), 1);
  }
  const auto touches_border = [&](PixelRun run) {
    return drawn.on_border({run.first, run.y}) || drawn.on_border({run.end - 1, run.y});
  };
  for_each_island(std::move(blank), [&](const Island& space) {
    if (std::ranges::any_of(space, touches_border)) {
      for (const auto [y, first, end] : space) {
        std::ranges::fill(filled.row(y).subspan(first, end - first), 0);
      }
    }
  });
  return count_inside(filled) > 2 * count_inside(drawn) ? filled : drawn;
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
  Shape shape = shape_against(png, background_of(png));
  if (shape.empty()) {
    // A picture of one colour is a rectangle.
    shape = shape_against(png, kWhite);
  }
  const maze::TileMap silhouette = shape.empty() ? maze::TileMap(1, 1) : shape.silhouette();
  if (count_inside(silhouette) == 0) {
    throw Refusal("the mask has no shape in it",
                  "the maze fills what differs from the picture's background");
  }
  return filled_if_outline(silhouette);
}

std::string doubt_about(maze::TileMap silhouette) {
  const std::int64_t inside = count_inside(silhouette);
  const std::int64_t box = std::int64_t{silhouette.width()} * silhouette.height();
  std::int64_t in_specks = 0;
  for_each_island(std::move(silhouette), [&](const Island& island) {
    std::int64_t size = 0;
    for (const PixelRun run : island) {
      size += run.end - run.first;
    }
    // About a cell of a maze of 20 by 20.
    in_specks += 400 * size < box ? size : 0;
  });
  if (inside > box * 9 / 10) {
    return "fills nearly all of a rectangle";
  }
  if (4 * in_specks > inside) {
    return "is in many small parts";
  }
  return inside < box / 8 ? "is only thin lines" : "";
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
      cairo_image_surface_create(CAIRO_FORMAT_A1, pixels.width() + 2, pixels.height() + 2));
  const Canvas canvas(cairo_create(surface.get()));
  // With a rim of background.
  for (int y = -1; y <= pixels.height(); ++y) {
    for (int x = -1; x <= pixels.width(); ++x) {
      if (!pixels.wall({x, y})) {
        cairo_rectangle(canvas.get(), x + 1, y + 1, 1, 1);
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
