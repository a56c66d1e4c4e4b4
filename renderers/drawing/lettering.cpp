#include "renderers/drawing/lettering.hpp"

#include "base/names.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"
#include "renderers/drawing/emoji.hpp"
#include "renderers/drawing/letters.hpp"
#include "renderers/drawing/pen_pictures.hpp"

#include <fmt/core.h>
#include <pango/pangocairo.h>

#include <span>

namespace mazespool::renderers {
namespace {

/// Text is set at one size and scaled, so that all sheets share a few loaded fonts.
constexpr double kSetSize = 64;
/// In ems.
constexpr double kEmojiSide = 1.15;

PangoContext* text_context() {
  thread_local const auto context = [] {
    Handle<PangoContext, g_object_unref> made(
        pango_font_map_create_context(pango_cairo_font_map_get_default()));
    const FontOptions options(cairo_font_options_create());
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(made.get(), options.get());
    // Otherwise the locale would choose among fonts.
    pango_context_set_language(made.get(), pango_language_from_string("en"));
    return made;
  }();
  return context.get();
}

struct Font {
  const char* name;
  /// In ems; 0 for the font's own.
  double line_height;
  double letter_spacing;
  /// As in "fi", which a child should see as the two letters that they are.
  bool joins_letters = true;
};

Font font_of(Typeface face) {
  // Andika leaves room for three accents on top of each other, which would halve a caption.
  switch (face) {
  case Typeface::plain:
    return {"Andika, DejaVu Sans", 1.2, 0, false};
  case Typeface::bold:
    return {"Andika, DejaVu Sans Bold", 1.2, 0, false};
  case Typeface::mask:
    return {"DejaVu Sans Bold", 0, 0};
  case Typeface::spaced_mask:
    return {"DejaVu Sans Bold", 0.95, 0.03};
  }
  no_such_case();
}

void set_typeface(PangoLayout* layout, Typeface face) {
  const auto units = [](double ems) { return pango_units_from_double(ems * kSetSize); };
  const Font font = font_of(face);
  const Handle<PangoFontDescription, pango_font_description_free> description(
      pango_font_description_from_string(font.name));
  pango_font_description_set_absolute_size(description.get(), units(1));
  pango_layout_set_font_description(layout, description.get());
  const Handle<PangoAttrList, pango_attr_list_unref> attributes(pango_attr_list_new());
  if (font.line_height > 0) {
    pango_attr_list_insert(attributes.get(),
                           pango_attr_line_height_new_absolute(units(font.line_height)));
  }
  if (font.letter_spacing > 0) {
    pango_attr_list_insert(attributes.get(),
                           pango_attr_letter_spacing_new(units(font.letter_spacing)));
  }
  if (!font.joins_letters) {
    pango_attr_list_insert(attributes.get(), pango_attr_font_features_new("liga=0"));
  }
  pango_layout_set_attributes(layout, attributes.get());
}

void refuse_missing_character(PangoLayout* layout, const std::string& text) {
  if (pango_layout_get_unknown_glyphs_count(layout) == 0) {
    return;
  }
  for (const char* at = text.c_str(); *at != '\0'; at = g_utf8_next_char(at)) {
    const std::string letter(at, g_utf8_next_char(at) - at);
    pango_layout_set_text(layout, text.c_str(),
                          static_cast<int>(at - text.c_str() + letter.size()));
    if (pango_layout_get_unknown_glyphs_count(layout) > 0) {
      throw Refusal(fmt::format("no installed font has the character {} (U+{:04X})", letter,
                                g_utf8_get_char(at)),
                    "leave it out, or install a font that has it");
    }
  }
}

} // namespace

Lettering::Lettering(const std::string& text, double em, Typeface face, Point box)
    : layout_(pango_layout_new(text_context())), scale_(em / kSetSize) {
  set_typeface(layout_.get(), face);
  pango_layout_set_alignment(layout_.get(), PANGO_ALIGN_CENTER);
  pango_layout_set_wrap(layout_.get(), PANGO_WRAP_WORD_CHAR);
  pango_layout_set_text(layout_.get(), text.c_str(), -1);
  if (face == Typeface::plain || face == Typeface::bold) {
    make_room_for_emoji(text);
  }
  for (;; scale_ *= 0.88) {
    pango_layout_set_width(layout_.get(), pango_units_from_double(box.x / scale_));
    if (height() <= box.y) {
      break;
    }
  }
  refuse_missing_character(layout_.get(), pango_layout_get_text(layout_.get()));
}

/// Leaves a blank square for each, where it is drawn afterwards.
void Lettering::make_room_for_emoji(const std::string& text) {
  const std::u32string characters = to_utf32(text);
  if (std::ranges::none_of(characters, starts_emoji)) {
    return;
  }
  const std::span breaks(pango_layout_get_log_attrs_readonly(layout_.get(), nullptr),
                         characters.size() + 1);
  const auto side = static_cast<int>(kEmojiSide * kSetSize * PANGO_SCALE);
  const PangoRectangle square{0, -side * 4 / 5, side, side};
  const Handle<PangoAttrList, pango_attr_list_unref> attributes(
      pango_attr_list_copy(pango_layout_get_attributes(layout_.get())));
  std::string rest;
  for (std::size_t first = 0, end = 1; first < characters.size(); first = end++) {
    while (breaks[end].is_cursor_position == 0) {
      ++end;
    }
    const std::string letter = to_utf8(characters.substr(first, end - first));
    if (!starts_emoji(characters[first])) {
      rest += letter;
      continue;
    }
    emoji_.emplace_back(rest.size(), letter);
    PangoAttribute* blank = pango_attr_shape_new(&square, &square);
    blank->start_index = rest.size();
    blank->end_index = rest.size() + 1;
    pango_attr_list_insert(attributes.get(), blank);
    rest += '*';
  }
  pango_layout_set_text(layout_.get(), rest.c_str(), -1);
  pango_layout_set_attributes(layout_.get(), attributes.get());
}

Box Lettering::box_of(int byte) const {
  PangoRectangle place;
  pango_layout_index_to_pos(layout_.get(), byte, &place);
  const Point middle =
      Point{place.x + place.width / 2.0, place.y + place.height / 2.0} * (scale_ / PANGO_SCALE);
  const Point half = Point{1, 1} * (0.45 * kEmojiSide * kSetSize * scale_);
  return {middle - half, middle + half};
}

void Lettering::release(PangoLayout* layout) {
  g_object_unref(layout);
}

double Lettering::height() const {
  int height = 0;
  pango_layout_get_size(layout_.get(), nullptr, &height);
  return pango_units_to_double(height) * scale_;
}

Box Lettering::ink() const {
  PangoRectangle ink;
  pango_layout_get_extents(layout_.get(), &ink, nullptr);
  const auto corner = [&](int x, int y) {
    return Point{1.0 * x, 1.0 * y} * (scale_ / PANGO_SCALE);
  };
  return {corner(ink.x, ink.y), corner(ink.x + ink.width, ink.y + ink.height)};
}

void Lettering::show(cairo_t* canvas) const {
  // First, since a letter may reach into a picture's white corner.
  for (const auto& [byte, emoji] : emoji_) {
    paint_emoji(canvas, emoji, box_of(byte));
  }
  cairo_save(canvas);
  cairo_scale(canvas, scale_, scale_);
  cairo_move_to(canvas, 0, 0);
  pango_cairo_show_layout(canvas, layout_.get());
  cairo_new_path(canvas);
  cairo_restore(canvas);
}

Lines Lettering::outlines() const {
  constexpr double kTolerance = 0.08;
  Lines lines = flattened(kTolerance / scale_, [this](cairo_t* canvas) {
    pango_cairo_layout_path(canvas, layout_.get());
  });
  lines.place(scale_, {});
  for (const auto& [byte, emoji] : emoji_) {
    // At the size of a letter, any other would be a blot.
    if (!has_pen_picture(emoji)) {
      continue;
    }
    const Box box = box_of(byte);
    const Lines strokes = emoji_strokes(emoji);
    lines.add(strokes, box.size().x,
              box.least + (box.size() - strokes.bounds().size() * box.size().x) * 0.5);
  }
  return lines;
}

Lettering mask_lettering(const std::string& text, Typeface face) {
  const double lines = static_cast<double>(std::ranges::count(text, '\n'));
  return {text, kMaskEm, face, {2 * kMaskEm * kLongestText, (4 + lines) * kMaskEm}};
}

} // namespace mazespool::renderers
