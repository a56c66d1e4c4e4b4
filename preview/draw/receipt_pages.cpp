#include "base/refusal.hpp"
#include "preview/box_characters.hpp"
#include "preview/draw/page.hpp"
#include "renderers/spec/limits.hpp"

#include <boost/locale/encoding_utf.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace mazespool::preview::drawn_paper {
namespace {

/// Rows `top` up to `end` of a receipt, and the characters that begin in them.
struct Stretch {
  int top = 0;
  int end = 0;
  std::vector<PrintedCharacter> characters;
};

/// Cairo keeps the leftmost dot in the low bit on a little-endian machine.
std::uint8_t in_cairo_order(std::uint8_t dots) {
  if constexpr (std::endian::native == std::endian::little) {
    dots = dots >> 4 | dots << 4;
    dots = (dots & 0xCC) >> 2 | (dots & 0x33) << 2;
    dots = (dots & 0xAA) >> 1 | (dots & 0x55) << 1;
  }
  return dots;
}

/// Rows `top` up to `end` as a picture of one bit, set where the paper is black or else white.
Surface picture_of(const Bitmap& dots, int top, int end, bool set_where_black) {
  Surface picture(cairo_image_surface_create(CAIRO_FORMAT_A1, dots.width(), end - top));
  check(cairo_surface_status(picture.get()));
  unsigned char* row = cairo_image_surface_get_data(picture.get());
  const std::uint8_t flipped = set_where_black ? 0 : 0xFF;
  for (int y = top; y < end; ++y) {
    std::ranges::transform(dots.row(y), row, [flipped](std::uint8_t eight) {
      return in_cairo_order(eight) ^ flipped;
    });
    row += cairo_image_surface_get_stride(picture.get());
  }
  cairo_surface_mark_dirty(picture.get());
  return picture;
}

/// Browsers show nothing for the one-bit masks that cairo writes into SVG, and a full-colour
/// picture of a long receipt is huge. But cairo embeds a picture's own PNG if it is given one.
void embed_dots(cairo_t* context, const Bitmap& dots, int top, int end) {
  const Surface picture = picture_of(dots, top, end, false);
  auto file = std::make_unique<std::string>();
  check(cairo_surface_write_to_png_stream(picture.get(), append_to_string, file.get()));
  check(cairo_surface_set_mime_data(
      picture.get(), CAIRO_MIME_TYPE_PNG, reinterpret_cast<const unsigned char*>(file->data()),
      file->size(), [](void* held) { delete static_cast<std::string*>(held); }, file.get()));
  std::ignore = file.release();
  const SavedState saved(context);
  cairo_set_source_surface(context, picture.get(), 0, top);
  cairo_paint(context);
}

void draw_dots(cairo_t* context, const Bitmap& dots, const Stretch& stretch) {
  const auto [visible_top, visible_end] = visible_rows(context);
  const int top = std::max(stretch.top, static_cast<int>(std::floor(visible_top)));
  const int end = std::min(stretch.end, static_cast<int>(std::ceil(visible_end)));
  if (top >= end) {
    return;
  }
  if (cairo_surface_get_type(cairo_get_target(context)) == CAIRO_SURFACE_TYPE_SVG) {
    embed_dots(context, dots, top, end);
  } else {
    cairo_mask_surface(context, picture_of(dots, top, end, true).get(), 0, top);
  }
}

void draw_character(cairo_t* context, const PrintedCharacter& character) {
  constexpr double kBaseline = 0.78;
  const SavedState saved(context);
  cairo_translate(context, character.x, character.y);
  if (character.upside_down) {
    cairo_translate(context, character.width, character.height);
    cairo_rotate(context, std::numbers::pi);
  }
  if (character.inverse) {
    cairo_rectangle(context, 0, 0, character.width, character.height);
    cairo_fill(context);
    cairo_set_source_rgb(context, 1, 1, 1);
  }
  cairo_move_to(context, 0, std::round(character.height * kBaseline));
  const char32_t* letter = &character.letter;
  cairo_show_text(context, boost::locale::conv::utf_to_utf<char>(letter, letter + 1).c_str());
  cairo_new_path(context);
}

void draw_characters(cairo_t* context, const Stretch& stretch) {
  constexpr double kCapitalHeight = 0.7;
  std::tuple<int, int, bool> typeface;
  for (const PrintedCharacter& character : stretch.characters) {
    if (typeface != std::tie(character.width, character.height, character.bold)) {
      typeface = {character.width, character.height, character.bold};
      use_typeface(context, character.width, character.height * kCapitalHeight, character.bold);
    }
    draw_character(context, character);
  }
}

/// Joins characters into a label until a gap of more than one space.
std::vector<Label> labels_of(const Stretch& stretch, int left, int top) {
  std::vector<Label> labels;
  int start = 0;
  const PrintedCharacter* last = nullptr;
  for (const PrintedCharacter& character : stretch.characters) {
    const int gap =
        last != nullptr && last->y == character.y ? character.x - last->x - last->width : -1;
    if (gap < 0 || gap > character.width) {
      labels.push_back({.y = top + character.y + character.height / 2});
      start = character.x;
    } else if (gap == character.width) {
      labels.back().letters += U' ';
    }
    labels.back().letters += character.letter;
    labels.back().x = left + (start + character.x + character.width) / 2;
    last = &character;
  }
  return labels;
}

bool blank(const Bitmap& dots, const Stretch& stretch) {
  for (int y = stretch.top; y < stretch.end; ++y) {
    if (std::ranges::any_of(dots.row(y), [](std::uint8_t eight) { return eight != 0; })) {
      return false;
    }
  }
  return stretch.characters.empty();
}

/// The paper between cuts, without the blank stretches.
std::vector<Stretch> stretches_of(const Receipt& receipt) {
  std::vector<int> ends = receipt.cuts;
  ends.push_back(receipt.dots.height());
  std::vector<Stretch> stretches;
  int top = 0;
  for (const int end : ends) {
    for (; top < end; top = stretches.back().end) {
      stretches.push_back({top, std::min(end, top + kLongestPage)});
    }
  }
  for (const PrintedCharacter& character : receipt.characters) {
    const auto holder = std::ranges::upper_bound(stretches, character.y, {}, &Stretch::end);
    holder->characters.push_back(character);
  }
  std::erase_if(stretches, [&](const Stretch& stretch) { return blank(receipt.dots, stretch); });
  if (stretches.size() > spec::kMostSheets) {
    throw Refusal("the stream cuts more than the limit of " + std::to_string(spec::kMostSheets) +
                  " sheets");
  }
  stretches.resize(std::max<std::size_t>(stretches.size(), 1));
  return stretches;
}

/// The blank edge beside the print: rolls come 58 and 80 mm wide.
Millimetres margin_of(const spec::Model& model) {
  const Millimetres roll(model.width < Millimetres(56) ? 58 : 80);
  return std::max((roll - model.width) / 2, Millimetres(1));
}

} // namespace

std::vector<PreviewPage> receipt_pages(std::string_view bytes, const spec::Model& model,
                                       Look look) {
  const auto receipt = std::make_shared<Receipt>(read_receipt(bytes, model));
  turn_box_characters_into_dots(*receipt);
  const Millimetres dot = to_millimetres(Dots(1), model.receipt().dpi);
  const int margin = static_cast<int>(std::lround(margin_of(model).value / dot.value));

  std::vector<PreviewPage> pages;
  std::vector<Stretch> stretches = stretches_of(*receipt);
  receipt->characters = std::vector<PrintedCharacter>();
  for (Stretch& stretch : stretches) {
    PreviewPage page{receipt->dots.width() + 2 * margin, stretch.end - stretch.top + 2 * margin,
                     dot};
    if (look.labels) {
      page.labels = labels_of(stretch, margin, margin - stretch.top);
      stretch.characters.clear();
    }
    page.draw = [receipt, margin, part = std::move(stretch)](cairo_t* context) {
      cairo_translate(context, margin, margin - part.top);
      draw_dots(context, receipt->dots, part);
      draw_characters(context, part);
    };
    pages.push_back(std::move(page));
  }
  return pages;
}

} // namespace mazespool::preview::drawn_paper
