// Version 1 of a code is these digits, in base 23:
//   how many extras follow (0 to 9; higher digits are kept for later versions)
//   each extra: value * 8 + its place in kExtras
//   width and height (a circle has only the first, an arcade maze neither)
//   the seed, lowest digit first, in as many digits as it needs
//   a check digit
// Extras, width and height end with a digit below 16; higher digits carry base-7 places before it.
#include "maze/code.hpp"

#include "base/numbers.hpp"
#include "base/refusal.hpp"
#include "maze/kinds.hpp"
#include "maze/tile_file.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mazespool::maze {
namespace {

/// No two look alike. A prime count lets the check digit catch any wrong or swapped character.
constexpr std::string_view kAlphabet = "23456789ACEFHJKMNPRTWXY";
constexpr int kBase = 23;
constexpr int kLastDigits = 16;
constexpr int kCarryBase = kBase - kLastDigits;
constexpr int kHighestFirstDigit = 9;
constexpr std::string_view kHex = "0123456789abcdef";

using Digits = std::vector<int>;

struct Extra {
  int most;
  int (*get)(const Recipe&);
  void (*set)(Recipe&, int);
};

template <auto Field>
constexpr Extra extra(std::size_t values) {
  return {static_cast<int>(values) - 1,
          [](const Recipe& recipe) { return static_cast<int>(recipe.*Field); },
          [](Recipe& recipe, int value) {
            recipe.*Field = static_cast<std::remove_cvref_t<decltype(recipe.*Field)>>(value);
          }};
}

constexpr std::array kExtras{
    extra<&Recipe::texture>(101),
    extra<&Recipe::shape>(kShapes.words.size()),
    extra<&Recipe::kind>(kKinds.words.size()),
    extra<&Recipe::algorithm>(kAlgorithms.words.size()),
    extra<&Recipe::mask>(kMasks.words.size()),
    extra<&Recipe::ends>(kEnds.words.size()),
    extra<&Recipe::braid>(101),
    extra<&Recipe::weave>(101),
};
constexpr int kExtraPlaces = 8;

[[noreturn]] void refuse(std::string_view cause) {
  throw UsageError(fmt::format("that is not a maze code: {}", cause),
                   "compare it with the code at the foot of the sheet");
}

void put_number(Digits& digits, int number) {
  for (; number >= kLastDigits; number = (number - kLastDigits) / kCarryBase) {
    digits.push_back(kLastDigits + (number - kLastDigits) % kCarryBase);
  }
  digits.push_back(number);
}

int take_number(std::span<const int>& digits) {
  int number = 0;
  for (int place = 1; !digits.empty() && place <= kLongestSide; place *= kCarryBase) {
    const int digit = digits.front();
    digits = digits.subspan(1);
    number += digit * place;
    if (digit < kLastDigits) {
      return number;
    }
  }
  refuse("a part of it is missing");
}

/// 5 generates the integers modulo 23, so neighbouring places never weigh the same.
int check_digit(std::span<const int> digits) {
  int sum = 1;
  for (const int digit : digits) {
    sum = (sum + digit) * 5 % kBase;
  }
  return (kBase - sum) % kBase;
}

bool has_own_height(const Recipe& recipe) {
  return !traits_of(recipe.kind).one_size && recipe.shape != Shape::circle;
}

std::string spell(const Recipe& recipe) {
  Digits digits{0};
  for (int place = 0; place < kExtraPlaces; ++place) {
    if (const int value = kExtras[place].get(recipe)) {
      ++digits[0];
      put_number(digits, value * kExtraPlaces + place);
    }
  }
  if (!traits_of(recipe.kind).one_size) {
    put_number(digits, recipe.size.width);
  }
  if (has_own_height(recipe)) {
    put_number(digits, recipe.size.height);
  }
  for (std::uint64_t seed = recipe.seed; seed != 0; seed /= kBase) {
    digits.push_back(static_cast<int>(seed % kBase));
  }
  digits.push_back(check_digit(digits));
  std::string code;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    const bool starts_group = i > 0 && i % 4 == 0 && i + 1 < digits.size();
    if (starts_group) {
      code += '-';
    }
    code += kAlphabet[digits[i]];
  }
  return code;
}

Digits checked_digits(std::string_view code) {
  Digits digits;
  for (const char c : code) {
    const char capital = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    if (const std::size_t digit = kAlphabet.find(capital); digit != std::string_view::npos) {
      digits.push_back(static_cast<int>(digit));
    } else if (std::string_view("- \t\r\n").find(c) == std::string_view::npos) {
      refuse(fmt::format("codes use only the characters {}", kAlphabet));
    }
  }
  if (digits.size() < 2 || check_digit(digits) != 0) {
    refuse("a character is wrong or missing");
  }
  digits.pop_back();
  return digits;
}

Recipe read_digits(std::span<const int> digits) {
  const auto refuse_newer = [] {
    throw UsageError("that maze code is mistyped, or comes from a newer mazespool",
                     "compare it with the sheet, or upgrade");
  };
  Recipe recipe;
  int extras = take_number(digits);
  if (extras > kHighestFirstDigit) {
    refuse_newer();
  }
  for (; extras > 0; --extras) {
    const int number = take_number(digits);
    const Extra& field = kExtras[number % kExtraPlaces];
    if (number / kExtraPlaces > field.most) {
      refuse_newer();
    }
    field.set(recipe, number / kExtraPlaces);
  }
  if (const KindTraits& kind = traits_of(recipe.kind); kind.one_size) {
    recipe.size = *kind.usual;
  } else {
    recipe.size.width = take_number(digits);
    recipe.size.height = has_own_height(recipe) ? take_number(digits) : recipe.size.width;
  }
  for (std::size_t i = digits.size(); i-- > 0;) {
    recipe.seed = recipe.seed * kBase + digits[i];
  }
  return recipe;
}

/// "WIDTH,HEIGHT,START_X,START_Y,FINISH_X,FINISH_Y," and then four tiles to a hex digit.
std::string spell_tiles(const TileMap& tiles) {
  std::string text = fmt::format("{},{},{},{},{},{},", tiles.width(), tiles.height(), tiles.start.x,
                                 tiles.start.y, tiles.finish.x, tiles.finish.y);
  for (int y = 0; y < tiles.height(); ++y) {
    for (int x = 0; x < tiles.width(); x += 4) {
      unsigned nibble = 0;
      for (int bit = 0; bit < 4; ++bit) {
        nibble |= static_cast<unsigned>(tiles.wall({x + bit, y})) << bit;
      }
      text += kHex[nibble];
    }
  }
  return text;
}

TileMap read_tiles(std::string_view text) {
  constexpr std::string_view kDamaged = "its tiles are damaged";
  std::array<int, 6> numbers{};
  for (int& number : numbers) {
    const std::size_t comma = text.find(',');
    number = parse_number<int>(text.substr(0, comma)).value_or(-1);
    if (comma == std::string_view::npos || number < 0 || number > 2 * kLongestSide + 1) {
      refuse(kDamaged);
    }
    text.remove_prefix(comma + 1);
  }
  const auto [width, height, start_x, start_y, finish_x, finish_y] = numbers;
  const std::size_t stride = (width + 3) / 4;
  if (text.size() != stride * height || text.find_first_not_of(kHex) != std::string_view::npos) {
    refuse(kDamaged);
  }
  TileMap tiles(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      tiles.set_wall({x, y}, (kHex.find(text[y * stride + x / 4]) >> (x % 4) & 1) != 0);
    }
  }
  tiles.start = {start_x, start_y};
  tiles.finish = {finish_x, finish_y};
  if (!tiles.contains(tiles.start) || !tiles.contains(tiles.finish)) {
    refuse(kDamaged);
  }
  return tiles;
}

} // namespace

std::string short_code(const Recipe& recipe) {
  return recipe.imported || recipe.stencil ? "" : spell(recipe);
}

std::string full_code(const Recipe& recipe) {
  if (recipe.imported) {
    return "/" + spell_tiles(*recipe.imported);
  }
  return spell(recipe) + (recipe.stencil ? "/" + spell_tiles(*recipe.stencil) : "");
}

Recipe parse_code(std::string_view code) {
  const std::size_t slash = code.find('/');
  if (slash == 0) {
    return recipe_for_tiles(read_tiles(code.substr(1)));
  }
  const Digits digits = checked_digits(code.substr(0, slash));
  Recipe recipe = read_digits(digits);
  // A maze has one spelling, so this also catches a seed that overflowed.
  if (checked_digits(spell(recipe)) != digits) {
    refuse("a character is wrong or missing");
  }
  if (slash != std::string_view::npos) {
    recipe.stencil = read_tiles(code.substr(slash + 1));
  }
  try {
    check_combination(recipe);
    check_size(recipe);
  } catch (const Refusal& refusal) {
    refuse(refusal.what());
  }
  return recipe;
}

} // namespace mazespool::maze
