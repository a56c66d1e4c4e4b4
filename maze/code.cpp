#include "maze/code.hpp"

#include "base/numbers.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"
#include "maze/codes/digits.hpp"
#include "maze/tile_file.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mazespool::maze {
namespace {

using codes::Digits;
using codes::kBase;
using codes::refuse;

/// No two look alike.
constexpr std::string_view kAlphabet = "23456789ACEFHJKMNPRTWXY";
constexpr std::string_view kHex = "0123456789abcdef";

/// 5 generates the integers modulo 23, so neighbouring places never weigh the same.
int check_digit(std::span<const int> digits) {
  int sum = 1;
  for (const int digit : digits) {
    sum = (sum + digit) * 5 % kBase;
  }
  return (kBase - sum) % kBase;
}

std::string spell(const Recipe& recipe) {
  Digits digits =
      recipe.code_format == 1 ? codes::write_format_1(recipe) : codes::write_format_2(recipe);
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

/// What people type for a character of the alphabet. The check digit catches a wrong guess.
constexpr std::string_view kLookAlikes = "BGSVZ";
constexpr std::string_view kMeant = "865Y2";

/// One of UTF-8, from the start of the text.
std::string_view first_character(std::string_view text) {
  std::size_t size = 1;
  while (size < text.size() && (text[size] & 0xC0) == 0x80) {
    ++size;
  }
  return text.substr(0, size);
}

/// A phone's keyboard makes dashes and spaces of its own.
bool is_separator(std::string_view character) {
  constexpr std::array<std::string_view, 12> kSeparators{
      "-", " ", "\t", "\r", "\n", ".", ":", "\u00A0", "\u2010", "\u2011", "\u2013", "\u2014"};
  return std::ranges::count(kSeparators, character) > 0;
}

/// Of the word that sheets put before a code. No code begins like it, since none has an O.
std::size_t length_of_label(std::string_view text) {
  const std::size_t start = std::min(text.find_first_not_of(' '), text.size());
  const std::string lower = lower_case(text.substr(start, 8));
  for (const std::string_view label : {"code", "codice", "codigo", "código", "cÓdigo"}) {
    if (lower.starts_with(label)) {
      return start + label.size();
    }
  }
  return 0;
}

std::optional<int> digit_for(std::string_view character) {
  char c = character.front();
  if (c >= 'a' && c <= 'z') {
    c = static_cast<char>(c - 'a' + 'A');
  }
  if (kLookAlikes.find(c) != std::string_view::npos) {
    c = kMeant[kLookAlikes.find(c)];
  }
  if (character.size() > 1 || kAlphabet.find(c) == std::string_view::npos) {
    return std::nullopt;
  }
  return static_cast<int>(kAlphabet.find(c));
}

Digits checked_digits(std::string_view code) {
  Digits digits;
  const std::size_t label = length_of_label(code);
  for (std::size_t at = 0, position = 1; at < code.size(); ++position) {
    const std::string_view character = first_character(code.substr(at));
    at += character.size();
    if (at <= label || is_separator(character)) {
      continue;
    }
    const std::optional<int> digit = digit_for(character);
    if (!digit) {
      codes::refuse_character(character, position);
    }
    digits.push_back(*digit);
  }
  if (digits.size() < 2 || check_digit(digits) != 0) {
    codes::refuse_as_mistyped();
  }
  digits.pop_back();
  return digits;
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

std::string oldest_code(Recipe recipe) {
  if (codes::fits_format_1(recipe)) {
    recipe.code_format = 1;
  }
  return short_code(recipe);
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
  Recipe recipe = digits[0] < codes::kFirstDigitsOfFormat1 ? codes::read_format_1(digits)
                                                           : codes::read_format_2(digits);
  // A maze has one spelling, so this also catches a seed that overflowed.
  if (checked_digits(spell(recipe)) != digits) {
    codes::refuse_as_mistyped();
  }
  if (slash != std::string_view::npos) {
    recipe.stencil = read_tiles(code.substr(slash + 1));
  }
  try {
    check_combination(recipe);
    check_word(recipe);
    check_size(recipe);
  } catch (const Refusal& refusal) {
    refuse(refusal.what());
  }
  return recipe;
}

} // namespace mazespool::maze
