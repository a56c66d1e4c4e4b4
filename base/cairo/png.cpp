#include "base/cairo/png.hpp"

#include "base/cairo/bands.hpp"
#include "base/refusal.hpp"

#include <png.h>

#include <algorithm>
#include <cstring>
#include <utility>
#include <vector>

namespace mazespool {
namespace {

/// libpng reports an error, which here can only be want of memory, by a long jump. So each step
/// that calls it holds no object that would have to be destroyed.
class PngEncoder {
public:
  explicit PngEncoder(PngColours colours)
      : in_greys_(colours == PngColours::greys),
        png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr)),
        info_(png_create_info_struct(png_)) {}
  PngEncoder(const PngEncoder&) = delete;
  PngEncoder& operator=(const PngEncoder&) = delete;
  ~PngEncoder() { png_destroy_write_struct(&png_, &info_); }

  /// Each returns the next bytes of the file.
  std::string begin(int width, int height) {
    return step([&] {
      png_set_write_fn(png_, &output_, append, [](png_structp) {});
      png_set_IHDR(png_, info_, width, height, 8,
                   in_greys_ ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                   PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
      png_set_filter(png_, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
      png_set_compression_level(png_, 1);
      png_write_info(png_, info_);
    });
  }

  std::string add(std::span<const std::uint32_t> row) {
    samples_.resize(row.size() * (in_greys_ ? 1 : 3));
    if (in_greys_) {
      std::ranges::copy(row, samples_.begin());
    } else {
      for (png_byte* sample = samples_.data(); const std::uint32_t pixel : row) {
        *sample++ = pixel >> 16;
        *sample++ = pixel >> 8;
        *sample++ = pixel;
      }
    }
    return step([&] { png_write_row(png_, samples_.data()); });
  }

  std::string end() {
    return step([&] { png_write_end(png_, nullptr); });
  }

private:
  static void append(png_structp png, png_bytep data, std::size_t size) {
    if (append_to_string(png_get_io_ptr(png), data, size) != CAIRO_STATUS_SUCCESS) {
      png_longjmp(png, 1);
    }
  }

  template <class Calls>
  std::string step(Calls calls) {
    if (info_ == nullptr) {
      throw std::bad_alloc();
    }
    if (setjmp(png_jmpbuf(png_)) != 0) {
      throw std::bad_alloc();
    }
    calls();
    return std::exchange(output_, {});
  }

  bool in_greys_;
  /// Of one row.
  std::vector<png_byte> samples_;
  png_structp png_;
  png_infop info_;
  std::string output_;
};

} // namespace

void write_png(int width, int height, PngColours colours, const std::function<void(cairo_t*)>& draw,
               const ByteSink& write) {
  PngEncoder encoder(colours);
  write(encoder.begin(width, height));
  draw_in_bands(width, height, draw, [&](std::span<const std::uint32_t> row) {
    if (const std::string bytes = encoder.add(row); !bytes.empty()) {
      write(bytes);
    }
  });
  write(encoder.end());
}

Surface read_png(std::string_view file) {
  const auto read = [](void* source, unsigned char* into, unsigned count) {
    auto& rest = *static_cast<std::string_view*>(source);
    if (rest.size() < count) {
      return CAIRO_STATUS_READ_ERROR;
    }
    std::memcpy(into, rest.data(), count);
    rest.remove_prefix(count);
    return CAIRO_STATUS_SUCCESS;
  };
  Surface picture(cairo_image_surface_create_from_png_stream(read, &file));
  if (cairo_surface_status(picture.get()) != CAIRO_STATUS_SUCCESS) {
    throw Refusal("the PNG picture is damaged", "save it again");
  }
  return picture;
}

} // namespace mazespool
