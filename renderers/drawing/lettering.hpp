#pragma once

#include "renderers/drawing/paint.hpp"

#include <string>

using PangoLayout = struct _PangoLayout;

namespace mazespool::renderers {

enum class Typeface {
  /// Made for early readers, with an a and a g as children write them. In this and the next,
  /// an emoji is drawn as emoji.hpp says.
  plain,
  bold,
  /// Thick enough to hold a maze.
  mask,
  /// The same, with room between the letters so that they stay apart in coarse cells.
  spaced_mask
};

/// Text in any script, centred and wrapped in a box whose top left corner is the origin.
class Lettering {
public:
  /// `em` shrinks until the text fits `box`. Throws Refusal for a character that no font has.
  Lettering(const std::string& text, double em, Typeface face, Point box);

  [[nodiscard]] double height() const;
  /// What the letters cover.
  [[nodiscard]] Box ink() const;
  void show(cairo_t* canvas) const;
  /// The letters' outlines, for a pen.
  [[nodiscard]] Lines outlines() const;

private:
  static void release(PangoLayout* layout);

  void make_room_for_emoji(const std::string& text);
  [[nodiscard]] Box box_of(int byte) const;

  Handle<PangoLayout, release> layout_;
  /// By the place of each in the text.
  std::vector<std::pair<int, std::string>> emoji_;
  double scale_;
};

/// In pixels.
inline constexpr double kMaskEm = 96;

/// A mask's text, at kMaskEm unless it is very tall.
Lettering mask_lettering(const std::string& text, Typeface face);

} // namespace mazespool::renderers
