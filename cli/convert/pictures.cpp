#include "base/handle.hpp"
#include "base/refusal.hpp"
#include "cli/console.hpp"
#include "cli/convert/convert.hpp"
#include "maze/tile_file.hpp"
#include "renderers/choice/picture_mask.hpp"

#include <fmt/core.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>

namespace mazespool::cli {
namespace {

using Pixels = Handle<GdkPixbuf, g_object_unref>;

void fit_within(GdkPixbufLoader* loader, int width, int height, const int* longest_side) {
  const double scale = std::min(1.0, 1.0 * *longest_side / std::max(width, height));
  gdk_pixbuf_loader_set_size(loader, std::max(static_cast<int>(width * scale), 1),
                             std::max(static_cast<int>(height * scale), 1));
}

/// Empty if it is no picture.
Pixels load(const std::string& file, int longest_side) {
  const Handle<GdkPixbufLoader, g_object_unref> loader(gdk_pixbuf_loader_new());
  g_signal_connect_data(loader.get(), "size-prepared", reinterpret_cast<GCallback>(fit_within),
                        &longest_side, nullptr, {});
  const bool taken =
      gdk_pixbuf_loader_write(loader.get(), reinterpret_cast<const guchar*>(file.data()),
                              file.size(), nullptr) != FALSE;
  if (gdk_pixbuf_loader_close(loader.get(), nullptr) == FALSE || !taken) {
    return nullptr;
  }
  return Pixels(gdk_pixbuf_apply_embedded_orientation(gdk_pixbuf_loader_get_pixbuf(loader.get())));
}

Pixels required(Pixels pixels) {
  if (!pixels) {
    throw Refusal("the file is no picture that can be read", "save it as PNG or JPEG");
  }
  return pixels;
}

std::string as_png(const Pixels& pixels) {
  char* bytes = nullptr;
  gsize size = 0;
  if (gdk_pixbuf_save_to_buffer(pixels.get(), &bytes, &size, "png", nullptr, nullptr) == FALSE) {
    throw std::bad_alloc();
  }
  const Handle<char, g_free> owned(bytes);
  return {bytes, size};
}

} // namespace

bool is_picture(const std::string& file) {
  return load(file, 1) != nullptr;
}

std::string as_pbm(const std::string& picture) {
  // Just past what the daemon takes for a maze, so that a larger one is refused there.
  constexpr int kLongestSide = 8200;
  const Pixels pixels(
      gdk_pixbuf_add_alpha(required(load(picture, kLongestSide)).get(), FALSE, 0, 0, 0));
  maze::TileMap dark(gdk_pixbuf_get_width(pixels.get()), gdk_pixbuf_get_height(pixels.get()));
  const guint8* row = gdk_pixbuf_read_pixels(pixels.get());
  for (int y = 0; y < dark.height(); ++y, row += gdk_pixbuf_get_rowstride(pixels.get())) {
    const guint8* rgba = row;
    for (int x = 0; x < dark.width(); ++x, rgba += 4) {
      // A red or green mark at an end is no wall.
      dark.set_wall({x, y}, std::max({rgba[0], rgba[1], rgba[2]}) < 128 && rgba[3] >= 128);
    }
  }
  return format_pbm(rows_of(dark));
}

std::string as_glyph(const std::string& picture) {
  constexpr int kColumns = 12;
  constexpr int kRows = 24;
  constexpr int kLongestSide = 100 * kRows;
  const Pixels whole = required(load(picture, kLongestSide));
  const int width = gdk_pixbuf_get_width(whole.get());
  const int height = gdk_pixbuf_get_height(whole.get());
  // Programs for pixel art often save each dot as a square of several.
  if (width < kColumns || height != 2 * width) {
    throw Refusal("the block glyph is not a picture of 12 by 24 pixels",
                  "a larger one will do if it is exactly twice as tall as it is wide");
  }
  constexpr guint32 kWhite = 0xFFFFFF;
  const Pixels dots(gdk_pixbuf_composite_color_simple(whole.get(), kColumns, kRows,
                                                      GDK_INTERP_TILES, 255, 8, kWhite, kWhite));
  const std::ptrdiff_t stride = gdk_pixbuf_get_rowstride(dots.get());
  const std::ptrdiff_t channels = gdk_pixbuf_get_n_channels(dots.get());
  std::string text;
  for (int y = 0; y < kRows; ++y) {
    for (int x = 0; x < kColumns; ++x) {
      const guint8* rgb = gdk_pixbuf_read_pixels(dots.get()) + y * stride + x * channels;
      text += 30 * rgb[0] + 59 * rgb[1] + 11 * rgb[2] < 100 * 128 ? '#' : '.';
    }
    text += '\n';
  }
  return text;
}

std::string as_mask(const std::string& picture) {
  constexpr int kLongestSide = 1024;
  std::string png =
      picture.starts_with("\x89PNG") ? picture : as_png(required(load(picture, kLongestSide)));
  if (const std::string doubt = renderers::doubt_about(renderers::silhouette_of_png(png));
      !doubt.empty()) {
    note(fmt::format("The picture's shape {}, and will be hard to recognize. One plain shape on a "
                     "plain background does best.",
                     doubt));
  }
  return png;
}

} // namespace mazespool::cli
