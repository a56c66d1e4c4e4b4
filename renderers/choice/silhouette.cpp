#include "renderers/choice/silhouette.hpp"

#include "base/refusal.hpp"
#include "base/text.hpp"
#include "maze/puzzle.hpp"
#include "renderers/drawing/lettering.hpp"

namespace mazespool::renderers {
namespace {

/// Draws on white and keeps what is dark.
template <class Draw>
maze::TileMap dark_part(int width, int height, Draw draw) {
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height));
  const Canvas canvas(cairo_create(surface.get()));
  cairo_set_source_rgb(canvas.get(), 1, 1, 1);
  cairo_paint(canvas.get());
  cairo_set_source_rgb(canvas.get(), 0, 0, 0);
  draw(canvas.get());
  check(cairo_status(canvas.get()));
  cairo_surface_flush(surface.get());
  const unsigned char* pixels = cairo_image_surface_get_data(surface.get());
  const auto dark = [&](maze::Tile at) {
    const unsigned char* bgr = pixels + 4 * (static_cast<std::size_t>(at.y) * width + at.x);
    return bgr[0] + 6 * bgr[1] + 3 * bgr[2] < 1280;
  };
  maze::Tile least{width, height};
  maze::Tile most{-1, -1};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (dark({x, y})) {
        least = {std::min(least.x, x), std::min(least.y, y)};
        most = {std::max(most.x, x), y};
      }
    }
  }
  if (most.x < 0) {
    throw Refusal("the mask has nothing dark in it", "the maze fills the dark, opaque parts");
  }
  maze::TileMap cropped(most.x - least.x + 1, most.y - least.y + 1);
  for (int y = 0; y < cropped.height(); ++y) {
    for (int x = 0; x < cropped.width(); ++x) {
      cropped.set_wall({x, y}, dark(least + maze::Tile{x, y}));
    }
  }
  return cropped;
}

/// Where `pixels` lie on `tiles` along one axis.
struct Span {
  int pixels;
  int tiles;

  [[nodiscard]] int tile_at(int pixel) const {
    return static_cast<int>((pixel + 0.5) * tiles / pixels);
  }
  [[nodiscard]] int first_pixel(int tile) const { return tile * pixels / tiles; }
  [[nodiscard]] int end_pixel(int tile) const {
    return std::max(first_pixel(tile + 1), first_pixel(tile) + 1);
  }
};

bool mostly_dark(const maze::TileMap& pixels, Span across, Span down, maze::Tile tile) {
  std::ptrdiff_t balance = 0;
  const int first = across.first_pixel(tile.x);
  const int count = across.end_pixel(tile.x) - first;
  for (int y = down.first_pixel(tile.y); y < down.end_pixel(tile.y); ++y) {
    balance += 2 * std::ranges::count(pixels.row(y).subspan(first, count), 1) - count;
  }
  return balance >= 0;
}

/// An island that is mostly too thin to fill its tiles gets every tile that it touches.
void keep_thin_islands(maze::TileMap pixels, Span across, Span down, maze::Tile offset,
                       maze::TileMap& stencil) {
  for (int y = 0; y < pixels.height(); ++y) {
    for (int x = 0; x < pixels.width(); ++x) {
      if (!pixels.wall({x, y})) {
        continue;
      }
      std::vector<maze::Tile> lost;
      std::size_t kept = 0;
      take_island(pixels, {x, y}, [&](maze::Tile pixel) {
        const maze::Tile tile = offset + maze::Tile{across.tile_at(pixel.x), down.tile_at(pixel.y)};
        if (stencil.wall(tile)) {
          ++kept;
        } else {
          lost.push_back(tile);
        }
      });
      if (lost.size() > kept) {
        std::ranges::for_each(lost, [&](maze::Tile tile) { stencil.set_wall(tile); });
      }
    }
  }
}

} // namespace

maze::TileMap silhouette_of_text(const std::string& text, Typeface face) {
  const Lettering letters = mask_lettering(text, face);
  const Box ink = letters.ink();
  return dark_part(static_cast<int>(ink.size().x) + 2, static_cast<int>(ink.size().y) + 2,
                   [&](cairo_t* canvas) {
                     cairo_translate(canvas, -ink.least.x, -ink.least.y);
                     letters.show(canvas);
                   });
}

maze::TileMap turned(const maze::TileMap& silhouette) {
  maze::TileMap result = silhouette.transposed();
  for (int y = 0; y < result.height(); ++y) {
    std::ranges::reverse(result.row(y));
  }
  return result;
}

maze::TileMap stencil_for(const maze::TileMap& silhouette, const maze::Recipe& recipe) {
  const Point extent = extent_of(recipe);
  const double scale = std::min(extent.x / silhouette.width(), extent.y / silhouette.height());
  const auto span = [&](int pixels, int cells, double length) {
    return Span{pixels,
                std::max(1, static_cast<int>(std::lround(pixels * scale / length * cells)))};
  };
  const Span across = span(silhouette.width(), recipe.size.width, extent.x);
  const Span down = span(silhouette.height(), recipe.size.height, extent.y);
  maze::TileMap stencil(recipe.size.width, recipe.size.height);
  const maze::Tile offset{(stencil.width() - across.tiles) / 2,
                          (stencil.height() - down.tiles) / 2};
  for (int y = 0; y < down.tiles; ++y) {
    for (int x = 0; x < across.tiles; ++x) {
      stencil.set_wall(offset + maze::Tile{x, y}, mostly_dark(silhouette, across, down, {x, y}));
    }
  }
  keep_thin_islands(silhouette, across, down, offset, stencil);
  return stencil;
}

} // namespace mazespool::renderers
