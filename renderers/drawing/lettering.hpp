#pragma once

#include "renderers/drawing/paint.hpp"

#include <string>

using PangoLayout = struct _PangoLayout;

namespace mazespool::renderers {

/// Text in any script, centred and wrapped in a box whose top left corner is the origin.
class Lettering {
public:
  /// `em` shrinks until the text fits `box`. Throws Refusal for a character that no font has.
  Lettering(const std::string& text, double em, bool bold, Point box);

  [[nodiscard]] double height() const;
  /// What the letters cover.
  [[nodiscard]] Box ink() const;
  void show(cairo_t* canvas) const;
  /// The letters' outlines, for a pen.
  [[nodiscard]] Lines outlines() const;

private:
  static void release(PangoLayout* layout);

  Handle<PangoLayout, release> layout_;
  double scale_;
};

} // namespace mazespool::renderers
