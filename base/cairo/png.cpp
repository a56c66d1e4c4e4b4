#include "base/cairo/png.hpp"

#include "base/refusal.hpp"

#include <png.h>

#include <bit>
#include <cstring>

namespace mazespool {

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
