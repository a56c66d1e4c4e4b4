#include "renderers/layout/art.hpp"

#include "renderers/drawing/sketch.hpp"

namespace mazespool::renderers {

const Lines& star_art() {
  static const Lines star = sketch("M50 4 L63 36 97 38 70 60 79 94 50 75 21 94 30 60 3 38 37 36 Z");
  return star;
}

const Lines& arrow_art() {
  static const Lines arrow = sketch("M41 0 L59 0 59 42 84 42 50 100 16 42 41 42 Z");
  return arrow;
}

const Lines& gem_art() {
  static const Lines gem =
      sketch("M2 38 L24 10 76 10 98 38 50 94 Z M2 38 L98 38 M38 10 L30 38 50 94 70 38 62 10");
  return gem;
}

Lines letter_art(char letter) {
  constexpr std::array<std::string_view, 6> kLetters{
      "M12 100 L50 0 88 100 M25 66 L75 66",
      "M22 48 L52 48 C92 48 92 100 52 100 L22 100 22 0 48 0 C86 0 86 48 48 48",
      "M82 14 C50 -18 14 10 14 50 C14 90 50 118 82 86",
      "M20 0 L42 0 C100 0 100 100 42 100 L20 100 Z",
      "M78 0 L24 0 24 100 78 100 M24 48 L70 48",
      "M78 12 C40 -20 -4 32 50 48 C108 66 62 122 20 86"};
  return sketch(kLetters.at(std::string_view("ABCDES").find(letter)));
}

} // namespace mazespool::renderers
