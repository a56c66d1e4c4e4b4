#include "base/cairo/canvas.hpp"

#include "base/refusal.hpp"

namespace mazespool {

void check(cairo_status_t status) {
  if (status == CAIRO_STATUS_NO_MEMORY) {
    throw std::bad_alloc();
  }
  if (status != CAIRO_STATUS_SUCCESS) {
    throw Refusal(std::string("cannot draw: ") + cairo_status_to_string(status));
  }
}

void finish(const Surface& surface, const Canvas& canvas) {
  check(cairo_status(canvas.get()));
  cairo_surface_finish(surface.get());
  check(cairo_surface_status(surface.get()));
}

cairo_status_t append_to_string(void* text, const unsigned char* data, unsigned size) noexcept {
  try {
    static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(data), size);
    return CAIRO_STATUS_SUCCESS;
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_NO_MEMORY;
  }
}

} // namespace mazespool
