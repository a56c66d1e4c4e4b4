#include "renderers/layout/art.hpp"

#include "renderers/drawing/sketch.hpp"

namespace mazespool::renderers {
namespace {

constexpr std::string_view kMouse =
    "M98 72 Q90 52 72 46 M46 44 C26 42 14 60 18 76 Q20 86 34 86 L66 86 Q86 84 98 72 "
    "O59 38 15 O59 39 7 O79 64 2 O96 72 3 M18 74 C0 70 0 50 10 40 Q18 30 8 20 "
    "M36 86 L34 94 44 94 M62 86 L62 94 72 94 M86 74 L82 92 M88 75 L94 90";
constexpr std::string_view kCheese = "M4 52 L96 44 96 82 4 92 Z M4 52 L62 16 Q88 22 96 44 "
                                     "O24 72 8 O52 62 5 O76 66 9 O50 79 3 O60 33 5";
constexpr std::string_view kRocket =
    "M50 2 C72 20 70 50 64 74 L36 74 C30 50 28 20 50 2 O50 40 8 M38 18 Q50 24 62 18 "
    "M33 52 Q16 62 16 86 L36 74 M67 52 Q84 62 84 86 L64 74 "
    "M41 74 Q38 86 50 98 Q62 86 59 74 M50 76 L50 86";
constexpr std::string_view kMoon =
    "M56 4 C20 6 4 32 6 54 C8 82 34 98 58 96 Q80 94 92 74 C66 84 40 70 38 42 Q38 18 56 4 "
    "O23 44 3 M20 62 Q28 72 40 72 "
    "M76 18 L80 30 92 30 83 38 86 50 76 43 66 50 69 38 60 30 72 30 Z";
constexpr std::string_view kBee =
    "M12 66 C16 38 88 34 92 64 C92 96 20 96 12 66 L2 66 "
    "M30 49 Q22 66 30 84 M44 45 Q36 66 44 88 M58 44 Q50 66 58 88 "
    "M44 45 C14 34 18 4 36 12 Q46 20 44 45 C48 8 78 10 66 30 Q60 40 44 45 "
    "O77 60 3 M72 73 Q80 78 87 70 M78 48 Q80 34 88 30 O91 27 4";
constexpr std::string_view kFlower =
    "O50 34 10 M44 26 C26 -4 74 -4 56 26 C80 0 96 46 60 36 C94 52 54 78 50 44 "
    "C46 78 6 52 40 36 C4 46 20 0 44 26 M50 60 L50 98 "
    "M50 92 Q56 70 80 72 Q74 94 50 92 Q44 72 22 74 Q28 94 50 92";
constexpr std::string_view kFish =
    "M24 54 C44 18 82 24 98 54 C82 84 44 90 24 54 L4 30 Q12 54 4 78 Z O80 47 3 "
    "M68 34 Q58 54 68 74 M42 35 Q46 14 64 30 M46 76 Q48 92 60 78 "
    "M52 44 Q46 50 52 54 Q46 60 52 64 M97 56 Q92 60 86 59 O90 20 4 O80 8 3";
constexpr std::string_view kShell =
    "M38 82 L6 50 Q0 32 16 30 Q18 12 36 16 Q50 0 64 16 Q82 12 84 30 Q100 32 94 50 L62 82 "
    "68 94 32 94 Z M16 30 L42 76 M36 16 L47 74 M64 16 L53 74 M84 30 L58 76";
constexpr std::string_view kBoat =
    "M6 68 L94 68 78 88 22 88 Z M50 68 L50 2 68 8 50 14 M56 20 Q82 36 86 60 L56 60 Z "
    "M44 20 L14 60 44 60 Z O34 78 3 O50 78 3 O66 78 3 "
    "M2 96 Q14 88 26 96 Q38 102 50 95 Q62 88 74 96 Q86 102 98 94";
constexpr std::string_view kIsland =
    "M10 90 Q50 60 90 90 M2 94 Q14 86 26 94 Q38 100 50 93 Q62 86 74 94 Q86 100 98 92 "
    "M42 76 Q40 50 50 28 Q48 52 54 76 M50 28 Q26 14 12 42 Q30 28 50 28 Q40 2 18 10 Q38 14 50 28 "
    "Q60 0 82 8 Q62 14 50 28 Q78 14 90 44 Q70 28 50 28";
constexpr std::string_view kRabbit =
    "M36 46 C14 -10 50 -12 46 42 L54 42 C50 -12 86 -10 64 46 C92 60 82 98 50 98 "
    "C18 98 8 60 36 46 O39 64 3 O61 64 3 M45 74 L55 74 50 80 Z "
    "M40 85 Q48 90 50 80 Q52 90 60 85 M32 76 L6 72 M32 81 L8 88 M68 76 L94 72 M68 81 L92 88";
constexpr std::string_view kCarrot =
    "M6 94 Q18 56 48 32 C62 22 78 38 68 52 Q44 82 6 94 M38 41 L47 50 M26 57 L33 64 "
    "M50 69 L44 63 M35 80 L30 75 M64 34 Q56 12 70 2 Q76 18 64 34 Q74 12 94 8 Q88 28 64 34 "
    "Q82 26 98 34 Q84 44 64 34";
constexpr std::string_view kCar =
    "M14 76 L2 76 2 60 Q4 52 16 52 L28 28 62 28 76 52 Q98 52 98 64 L98 76 86 76 M38 76 L62 76 "
    "O26 78 12 O74 78 12 O26 78 4 O74 78 4 M16 52 L76 52 M45 28 L45 68 M50 59 L57 59 O91 62 2";
constexpr std::string_view kHome =
    "M4 48 L50 6 96 48 Z M16 48 L16 96 84 96 84 48 M68 22 L68 8 80 8 80 33 "
    "M26 96 L26 64 46 64 46 96 O41 81 1 M56 60 L76 60 76 80 56 80 Z M66 60 L66 80 M56 70 L76 70 "
    "O50 32 6";
constexpr std::string_view kFlag =
    "M30 98 L30 2 M30 6 Q46 -4 62 6 Q78 16 94 6 L94 50 Q78 60 62 50 Q46 40 30 50 M14 98 L46 98";

} // namespace

const ThemeArt& theme_art(spec::Theme theme) {
  static const std::array<ThemeArt, spec::kThemes.words.size()> themes{{
      {"Find the way to the flag.", {}, sketch(kFlag)},
      {"Help the mouse find the cheese.", sketch(kMouse), sketch(kCheese)},
      {"Fly the rocket to the moon.", sketch(kRocket), sketch(kMoon)},
      {"Help the bee find the flower.", sketch(kBee), sketch(kFlower)},
      {"Help the fish find the shell.", sketch(kFish), sketch(kShell)},
      {"Sail the boat to the island.", sketch(kBoat), sketch(kIsland)},
      {"Help the rabbit find the carrot.", sketch(kRabbit), sketch(kCarrot)},
      {"Drive the car home.", sketch(kCar), sketch(kHome)},
  }};
  return themes.at(static_cast<std::size_t>(theme));
}

spec::Theme theme_for_seed(std::uint64_t seed) {
  return static_cast<spec::Theme>(1 + seed % (spec::kThemes.words.size() - 1));
}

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
