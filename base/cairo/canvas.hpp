#pragma once

#include "base/handle.hpp"

#include <cairo.h>

#include <string>

namespace mazespool {

using Surface = Handle<cairo_surface_t, cairo_surface_destroy>;
using Canvas = Handle<cairo_t, cairo_destroy>;
using FontOptions = Handle<cairo_font_options_t, cairo_font_options_destroy>;

/// Undoes what is changed in the canvas during its life.
class SavedState {
public:
  explicit SavedState(cairo_t* canvas) : canvas_(canvas) { cairo_save(canvas_); }
  ~SavedState() { cairo_restore(canvas_); }
  SavedState(const SavedState&) = delete;
  SavedState& operator=(const SavedState&) = delete;

private:
  cairo_t* canvas_;
};

/// Throws Refusal if cairo has met an error, and std::bad_alloc if that is want of memory.
void check(cairo_status_t status);

/// Completes a PDF or SVG, and checks all that was drawn on it.
void finish(const Surface& surface, const Canvas& canvas);

/// A cairo_write_func_t for a std::string.
cairo_status_t append_to_string(void* text, const unsigned char* data, unsigned size) noexcept;

} // namespace mazespool
