// The font is opened by its path. Finding it by its name would double the time of a receipt, whose
// words need no font at all.

#include "renderers/drawing/symbola.hpp"

#include "base/refusal.hpp"
#include "renderers/drawing/paint.hpp"

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>

namespace mazespool::renderers {
namespace {

struct OpenFont {
  Handle<FT_LibraryRec_, FT_Done_FreeType> library;
  Handle<FT_FaceRec_, FT_Done_Face> face;
};

OpenFont open_font() {
  OpenFont font;
  FT_Library library = nullptr;
  FT_Face face = nullptr;
  FT_Init_FreeType(&library);
  font.library.reset(library);
  if (FT_New_Face(library, MAZESPOOL_SYMBOLA, 0, &face) != 0) {
    throw Refusal("cannot read the font " MAZESPOOL_SYMBOLA, "install the package fonts-symbola");
  }
  font.face.reset(face);
  return font;
}

/// The font's y grows upward.
Point point_of(const FT_Vector* vector) {
  return {static_cast<double>(vector->x), -static_cast<double>(vector->y)};
}

int move_to(const FT_Vector* to, void* canvas) {
  cairo_move_to(static_cast<cairo_t*>(canvas), point_of(to).x, point_of(to).y);
  return 0;
}

int line_to(const FT_Vector* to, void* canvas) {
  cairo_line_to(static_cast<cairo_t*>(canvas), point_of(to).x, point_of(to).y);
  return 0;
}

/// A TrueType font has no other curves than these, which cairo takes as cubic ones.
int conic_to(const FT_Vector* control, const FT_Vector* to, void* canvas) {
  Point from;
  cairo_get_current_point(static_cast<cairo_t*>(canvas), &from.x, &from.y);
  const Point end = point_of(to);
  const Point first = from + (point_of(control) - from) * (2.0 / 3);
  const Point second = end + (point_of(control) - end) * (2.0 / 3);
  cairo_curve_to(static_cast<cairo_t*>(canvas), first.x, first.y, second.x, second.y, end.x, end.y);
  return 0;
}

} // namespace

Lines symbola_outlines(char32_t character) {
  // A third of a dot, in a picture on a receipt.
  constexpr double kTolerance = 0.003;
  const OpenFont font = open_font();
  FT_Face face = font.face.get();
  const FT_UInt glyph = FT_Get_Char_Index(face, character);
  if (glyph == 0 || FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE) != 0) {
    return {};
  }
  return flattened(kTolerance * face->units_per_EM, [&](cairo_t* canvas) {
    constexpr FT_Outline_Funcs kSteps{move_to, line_to, conic_to};
    FT_Outline_Decompose(&face->glyph->outline, &kSteps, canvas);
  });
}

} // namespace mazespool::renderers
