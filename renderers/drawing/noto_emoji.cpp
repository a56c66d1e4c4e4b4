// The font holds a PNG for each emoji, which is taken out as it is. Set as text, it would be
// unpacked three times over, and go into a PDF at 72 pixels to the inch.

#include "renderers/drawing/noto_emoji.hpp"

#include "base/cairo/png.hpp"
#include "base/refusal.hpp"

#include <hb-ot.h>

#include <algorithm>
#include <span>
#include <vector>

namespace mazespool::renderers {
namespace {

using Blob = Handle<hb_blob_t, hb_blob_destroy>;

/// Threads may share a font that none of them changes.
hb_font_t* font() {
  static const auto opened = [] {
    const Blob file(hb_blob_create_from_file_or_fail(MAZESPOOL_NOTO_EMOJI));
    if (!file) {
      throw Refusal("cannot read the font " MAZESPOOL_NOTO_EMOJI,
                    "install the package fonts-noto-color-emoji");
    }
    const Handle<hb_face_t, hb_face_destroy> face(hb_face_create(file.get(), 0));
    return Handle<hb_font_t, hb_font_destroy>(hb_font_create(face.get()));
  }();
  return opened.get();
}

/// One PNG, unless the font cannot join the emoji's parts; none if it lacks a part.
std::vector<Blob> files_of(const std::string& emoji) {
  const Handle<hb_buffer_t, hb_buffer_destroy> text(hb_buffer_create());
  hb_buffer_add_utf8(text.get(), emoji.c_str(), -1, 0, -1);
  hb_buffer_set_direction(text.get(), HB_DIRECTION_LTR);
  hb_buffer_set_flags(text.get(), HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
  hb_shape(font(), text.get(), nullptr, 0);
  unsigned count = 0;
  const hb_glyph_info_t* first = hb_buffer_get_glyph_infos(text.get(), &count);
  std::vector<Blob> files;
  for (const hb_glyph_info_t& glyph : std::span(first, count)) {
    files.emplace_back(hb_ot_color_glyph_reference_png(font(), glyph.codepoint));
    if (glyph.codepoint == 0 || hb_blob_get_length(files.back().get()) == 0) {
      return {};
    }
  }
  return files;
}

} // namespace

bool noto_has(const std::string& emoji) {
  return !files_of(emoji).empty();
}

Surface noto_picture(const std::string& emoji) {
  constexpr int kWidth = 136;
  constexpr int kHeight = 128;
  const std::vector<Blob> files = files_of(emoji);
  if (files.empty()) {
    return nullptr;
  }
  Surface row(cairo_image_surface_create(CAIRO_FORMAT_ARGB32,
                                         kWidth * static_cast<int>(files.size()), kHeight));
  const Canvas canvas(cairo_create(row.get()));
  for (const Blob& file : files) {
    unsigned size = 0;
    const char* bytes = hb_blob_get_data(file.get(), &size);
    cairo_set_source_surface(canvas.get(), read_png({bytes, size}).get(), 0, 0);
    cairo_paint(canvas.get());
    cairo_translate(canvas.get(), kWidth, 0);
  }
  check(cairo_status(canvas.get()));
  return row;
}

} // namespace mazespool::renderers
