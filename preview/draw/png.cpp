#include "preview/draw/png.hpp"

#include "maze/refusal.hpp"

#include <png.h>

#include <bit>

namespace mazespool::drawn_paper {

std::string png_of(cairo_surface_t* picture) {
  cairo_surface_flush(picture);
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(cairo_image_surface_get_width(picture)),
                  .height = static_cast<png_uint_32>(cairo_image_surface_get_height(picture)),
                  .format = std::endian::native == std::endian::little ? PNG_FORMAT_BGRA
                                                                       : PNG_FORMAT_ARGB,
                  .flags = PNG_IMAGE_FLAG_FAST};
  // A first guess. If it is too small, libpng says what is needed.
  png_alloc_size_t size = PNG_IMAGE_SIZE(image) / 8;
  std::string file;
  do {
    file.resize(size);
    png_image_write_to_memory(&image, file.data(), &size, 0, cairo_image_surface_get_data(picture),
                              cairo_image_surface_get_stride(picture), nullptr);
  } while (size > file.size());
  if (PNG_IMAGE_FAILED(image)) {
    throw Refusal(std::string("cannot write the picture: ") + image.message);
  }
  file.resize(size);
  return file;
}

} // namespace mazespool::drawn_paper
