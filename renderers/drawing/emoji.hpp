#pragma once

#include "renderers/drawing/paint.hpp"

#include <string>

/// Emoji as pictures: in colour for a page, as line art for a receipt, and in strokes for a pen.
/// All but has_picture() throw Refusal for one that the fonts lack.
namespace mazespool::renderers {

/// Whether text that begins with this character is an emoji, and not a sign such as ©.
bool starts_emoji(char32_t character);

bool has_picture(const std::string& emoji);

/// The width and height of the picture's ink, the larger of which is 1.
Point emoji_size(const std::string& emoji, bool in_colour);

/// Paints it as large as fits the middle of `box`: in colour, unless the canvas has only black.
void paint_emoji(cairo_t* canvas, const std::string& emoji, const Box& box);

/// From the origin, and with a longer side of 1.
Lines emoji_strokes(const std::string& emoji);

} // namespace mazespool::renderers
