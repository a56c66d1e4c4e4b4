#include "renderers/drawing/emoji.hpp"

#include "base/refusal.hpp"
#include "renderers/drawing/letters.hpp"
#include "renderers/drawing/noto_emoji.hpp"
#include "renderers/drawing/pen_pictures.hpp"
#include "renderers/drawing/symbola.hpp"
#include "renderers/spec/themes.hpp"

#include <cstring>
#include <map>

namespace mazespool::renderers {
namespace {

/// Remembers what `Make` gave for about as many pictures as all themes have.
template <auto Make, class... Key>
const auto& cached(const Key&... key) {
  constexpr std::size_t kMostKept = 100;
  thread_local std::map<std::tuple<Key...>, decltype(Make(key...))> kept;
  if (const auto found = kept.find({key...}); found != kept.end()) {
    return found->second;
  }
  if (kept.size() == kMostKept) {
    kept.clear();
  }
  return kept.emplace(std::tuple(key...), Make(key...)).first->second;
}

Lines normalized(Lines lines) {
  const Box ink = lines.bounds();
  const double scale = 1 / std::max(ink.size().x, ink.size().y);
  lines.place(scale, ink.least * -scale);
  return lines;
}

std::uint32_t pixel_of(cairo_surface_t* image, int x, int y) {
  const int width = cairo_image_surface_get_width(image);
  if (x < 0 || y < 0 || x >= width || y >= cairo_image_surface_get_height(image)) {
    return 0;
  }
  return reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(image))[y * width + x];
}

Point size_of(cairo_surface_t* image) {
  return {1.0 * cairo_image_surface_get_width(image), 1.0 * cairo_image_surface_get_height(image)};
}

/// Without its margin.
Surface colour_picture(const std::string& emoji) {
  const auto missing = [&] {
    return Refusal("no installed font has a picture for " + emoji, "choose another emoji");
  };
  const Surface image = noto_picture(emoji);
  if (!image) {
    throw missing();
  }
  cairo_surface_flush(image.get());
  const int width = cairo_image_surface_get_width(image.get());
  const int height = cairo_image_surface_get_height(image.get());
  int left = width;
  int top = height;
  int right = -1;
  int bottom = -1;
  const auto* pixel =
      reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(image.get()));
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (*pixel++ != 0) {
        left = std::min(left, x);
        top = std::min(top, y);
        right = std::max(right, x);
        bottom = y;
      }
    }
  }
  if (right < 0) {
    throw missing();
  }
  Surface part(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, right - left + 1, bottom - top + 1));
  const Canvas canvas(cairo_create(part.get()));
  cairo_set_source_surface(canvas.get(), image.get(), -left, -top);
  cairo_paint(canvas.get());
  cairo_surface_flush(part.get());
  return part;
}

/// Closed outlines. Empty for what came after Unicode 9, and for flags and families.
Lines line_art(const std::string& emoji) {
  std::u32string parts = to_utf32(emoji);
  std::erase_if(parts, [](char32_t part) {
    const bool is_skin_tone = part >= 0x1F3FB && part <= 0x1F3FF;
    return is_skin_tone || part == 0xFE0F;
  });
  const Lines outlines = parts.size() == 1 ? symbola_outlines(parts.front()) : Lines();
  return outlines.empty() ? outlines : normalized(outlines);
}

/// A PDF holds a picture with a name once, however many pages show it.
void set_name(cairo_surface_t* image, const std::string& name) {
  char* kept = strdup(name.c_str());
  check(cairo_surface_set_mime_data(image, CAIRO_MIME_TYPE_UNIQUE_ID,
                                    reinterpret_cast<unsigned char*>(kept), name.size(), free,
                                    kept));
}

/// A page with anything transparent on it is turned into pixels for an old PostScript printer,
/// which takes a small computer long. No picture lies on other ink, so none need be.
Surface picture_on_white(const std::string& emoji) {
  const Surface image = colour_picture(emoji);
  Surface opaque(cairo_image_surface_create(CAIRO_FORMAT_RGB24,
                                            cairo_image_surface_get_width(image.get()),
                                            cairo_image_surface_get_height(image.get())));
  const Canvas canvas(cairo_create(opaque.get()));
  cairo_set_source_rgb(canvas.get(), 1, 1, 1);
  cairo_paint(canvas.get());
  cairo_set_source_surface(canvas.get(), image.get(), 0, 0);
  cairo_paint(canvas.get());
  cairo_surface_flush(opaque.get());
  set_name(opaque.get(), emoji);
  return opaque;
}

/// Line art for what Symbola lacks: black wherever the colour picture changes sharply.
Surface edges_of(cairo_surface_t* image) {
  constexpr int kSharp = 70;
  const auto differ = [](std::uint32_t one, std::uint32_t other) {
    int sum = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      sum +=
          std::abs(static_cast<int>(one >> shift & 0xFF) - static_cast<int>(other >> shift & 0xFF));
    }
    return sum > kSharp;
  };
  const int width = cairo_image_surface_get_width(image);
  const int height = cairo_image_surface_get_height(image);
  Surface edges(cairo_image_surface_create(CAIRO_FORMAT_A8, width, height));
  unsigned char* row = cairo_image_surface_get_data(edges.get());
  for (int y = 0; y < height; ++y, row += cairo_image_surface_get_stride(edges.get())) {
    for (int x = 0; x < width; ++x) {
      const bool sharp = differ(pixel_of(image, x - 1, y), pixel_of(image, x + 1, y)) ||
                         differ(pixel_of(image, x, y - 1), pixel_of(image, x, y + 1));
      row[x] = sharp ? 0xFF : 0;
    }
  }
  cairo_surface_mark_dirty(edges.get());
  return edges;
}

/// Cairo lists a picture that is twice on a page twice, which is invalid. So each further use on
/// the canvas gets a name of its own.
Surface named_picture(cairo_t* canvas, const std::string& emoji) {
  using Uses = std::map<std::string, int>;
  static constexpr cairo_user_data_key_t kUses{};
  if (cairo_get_user_data(canvas, &kUses) == nullptr) {
    check(cairo_set_user_data(canvas, &kUses, new Uses,
                              [](void* uses) { delete static_cast<Uses*>(uses); }));
  }
  const int uses = (*static_cast<Uses*>(cairo_get_user_data(canvas, &kUses)))[emoji]++;
  cairo_surface_t* image = cached<picture_on_white>(emoji).get();
  if (uses == 0) {
    return Surface(cairo_surface_reference(image));
  }
  Surface named(cairo_image_surface_create_for_data(
      cairo_image_surface_get_data(image), CAIRO_FORMAT_RGB24, cairo_image_surface_get_width(image),
      cairo_image_surface_get_height(image), cairo_image_surface_get_stride(image)));
  set_name(named.get(), emoji + std::to_string(uses));
  return named;
}

void drop_greys(cairo_surface_t* image) {
  cairo_surface_flush(image);
  const std::size_t count = static_cast<std::size_t>(cairo_image_surface_get_stride(image)) *
                            cairo_image_surface_get_height(image);
  for (unsigned char& dot : std::span(cairo_image_surface_get_data(image), count)) {
    dot = dot >= 0x80 ? 0xFF : 0;
  }
  cairo_surface_mark_dirty(image);
}

void paint_pixels(cairo_t* canvas, cairo_surface_t* image) {
  const double scale = 1 / std::max(size_of(image).x, size_of(image).y);
  cairo_scale(canvas, scale, scale);
  cairo_set_source_surface(canvas, image, 0, 0);
  cairo_paint(canvas);
}

/// The line art in black and white alone, with a longer side of that many dots.
Surface stamp(const std::string& emoji, int side) {
  const Point size = emoji_size(emoji, false) * side;
  Surface dots(cairo_image_surface_create(CAIRO_FORMAT_A8, static_cast<int>(size.x) + 1,
                                          static_cast<int>(size.y) + 1));
  const Canvas canvas(cairo_create(dots.get()));
  cairo_set_antialias(canvas.get(), CAIRO_ANTIALIAS_NONE);
  cairo_scale(canvas.get(), side, side);
  if (const Lines& outlines = cached<line_art>(emoji); !outlines.empty()) {
    // Its hairlines would otherwise fall between the dots.
    constexpr double kThickening = 0.006;
    trace(canvas.get(), outlines);
    cairo_fill_preserve(canvas.get());
    cairo_set_line_width(canvas.get(), kThickening);
    // Round ones would look the same, and take several times as long.
    cairo_set_line_join(canvas.get(), CAIRO_LINE_JOIN_BEVEL);
    cairo_stroke(canvas.get());
  } else {
    paint_pixels(canvas.get(), edges_of(colour_picture(emoji).get()).get());
    drop_greys(dots.get());
  }
  check(cairo_status(canvas.get()));
  return dots;
}

/// On a canvas of dots, a picture that begins at a whole one is the same wherever it lies.
void paint_stamp(cairo_t* canvas, const std::string& emoji) {
  cairo_matrix_t to_dots;
  cairo_get_matrix(canvas, &to_dots);
  cairo_identity_matrix(canvas);
  const Point corner{std::round(to_dots.x0), std::round(to_dots.y0)};
  const auto side = static_cast<int>(to_dots.xx);
  // Only those at the doors, which are small, come again and again.
  constexpr int kLargestKept = 160;
  if (side <= kLargestKept) {
    cairo_mask_surface(canvas, cached<stamp>(emoji, side).get(), corner.x, corner.y);
  } else {
    cairo_mask_surface(canvas, stamp(emoji, side).get(), corner.x, corner.y);
  }
}

} // namespace

bool starts_emoji(char32_t character) {
  return spec::is_picture(character) && noto_has(to_utf8(std::u32string(1, character)));
}

bool has_picture(const std::string& emoji) {
  return noto_has(emoji);
}

Point emoji_size(const std::string& emoji, bool in_colour) {
  if (!in_colour && !cached<line_art>(emoji).empty()) {
    return cached<line_art>(emoji).bounds().size();
  }
  const Point pixels = size_of(cached<picture_on_white>(emoji).get());
  return pixels * (1 / std::max(pixels.x, pixels.y));
}

void paint_emoji(cairo_t* canvas, const std::string& emoji, const Box& box) {
  const bool in_colour = cairo_surface_get_content(cairo_get_target(canvas)) != CAIRO_CONTENT_ALPHA;
  const Point size = emoji_size(emoji, in_colour);
  const double scale = std::min(box.size().x / size.x, box.size().y / size.y);
  const Point corner = box.least + (box.size() - size * scale) * 0.5;
  const SavedState saved(canvas);
  cairo_new_path(canvas);
  cairo_translate(canvas, corner.x, corner.y);
  cairo_scale(canvas, scale, scale);
  if (in_colour) {
    paint_pixels(canvas, named_picture(canvas, emoji).get());
  } else {
    paint_stamp(canvas, emoji);
  }
}

Lines emoji_strokes(const std::string& emoji) {
  if (std::optional<Lines> strokes = pen_picture(emoji)) {
    return normalized(*std::move(strokes));
  }
  if (cached<line_art>(emoji).empty()) {
    throw Refusal("a pen cannot draw " + emoji, "choose another emoji");
  }
  return cached<line_art>(emoji);
}

} // namespace mazespool::renderers
