#include "renderers/choice/silhouette.hpp"

#include "base/refusal.hpp"
#include "base/text.hpp"
#include "maze/puzzle.hpp"
#include "renderers/choice/islands.hpp"
#include "renderers/drawing/lettering.hpp"

namespace mazespool::renderers {
namespace {

maze::TileMap cropped(const maze::TileMap& pixels) {
  maze::Tile least{pixels.width(), pixels.height()};
  maze::Tile end;
  for (int y = 0; y < pixels.height(); ++y) {
    const std::span row = pixels.row(y);
    if (const auto first = std::ranges::find(row, 1); first != row.end()) {
      const auto past_last = std::find(row.rbegin(), row.rend(), 1).base();
      least = {std::min(least.x, static_cast<int>(first - row.begin())), std::min(least.y, y)};
      end = {std::max(end.x, static_cast<int>(past_last - row.begin())), y + 1};
    }
  }
  if (end.y == 0) {
    throw Refusal("the mask has nothing dark in it", "the maze fills the dark, opaque parts");
  }
  maze::TileMap part(end.x - least.x, end.y - least.y);
  for (int y = 0; y < part.height(); ++y) {
    std::ranges::copy(pixels.row(least.y + y).subspan(least.x, part.width()), part.row(y).begin());
  }
  return part;
}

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
  const unsigned char* bgr = cairo_image_surface_get_data(surface.get());
  maze::TileMap dark(width, height);
  for (int y = 0; y < height; ++y) {
    for (std::uint8_t& pixel : dark.row(y)) {
      pixel = bgr[0] + 6 * bgr[1] + 3 * bgr[2] < 1280 ? 1 : 0;
      bgr += 4;
    }
  }
  return cropped(dark);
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
  std::vector<int> columns(pixels.width());
  for (int x = 0; x < pixels.width(); ++x) {
    columns[x] = offset.x + across.tile_at(x);
  }
  for_each_island(std::move(pixels), [&](const Island& island) {
    int kept_less_lost = 0;
    for (const auto [y, first, end] : island) {
      const std::span tiles = stencil.row(offset.y + down.tile_at(y));
      for (int x = first; x < end; ++x) {
        kept_less_lost += 2 * tiles[columns[x]] - 1;
      }
    }
    if (kept_less_lost >= 0) {
      return;
    }
    for (const auto [y, first, end] : island) {
      for (int x = first; x < end; ++x) {
        stencil.set_wall({columns[x], offset.y + down.tile_at(y)});
      }
    }
  });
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
