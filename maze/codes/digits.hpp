#pragma once

#include "maze/recipe.hpp"

#include <span>
#include <string_view>
#include <vector>

/// What the formats of a code share. A code is digits in base 23, of which the last is a check.
namespace mazespool::maze::codes {

/// A prime, so that the check digit catches any wrong or swapped character.
inline constexpr int kBase = 23;

using Digits = std::vector<int>;

/// These throw UsageError.
[[noreturn]] void refuse(std::string_view cause);
/// `position` counts characters, from 1.
[[noreturn]] void refuse_character(std::string_view character, std::size_t position);
[[noreturn]] void refuse_as_mistyped();
[[noreturn]] void refuse_as_newer();

/// A number ends with a digit below 16; higher digits carry base-7 places before it.
void put_number(Digits& digits, int number);
int take_number(std::span<const int>& digits);

/// Lowest digit first, in as many as it needs.
void put_seed(Digits& digits, std::uint64_t seed);
std::uint64_t read_seed(std::span<const int> digits);

/// A member of the recipe that is a small number or an enum.
struct Field {
  int most;
  int (*get)(const Recipe&);
  void (*set)(Recipe&, int);
};

template <auto Member>
constexpr Field field(std::size_t values) {
  return {static_cast<int>(values) - 1,
          [](const Recipe& recipe) { return static_cast<int>(recipe.*Member); },
          [](Recipe& recipe, int value) {
            recipe.*Member = static_cast<std::remove_cvref_t<decltype(recipe.*Member)>>(value);
          }};
}

// Each format, without its check digit. The first digit tells them apart.

inline constexpr int kFirstDigitsOfFormat1 = 10;

bool fits_format_1(const Recipe& recipe);
Digits write_format_1(const Recipe& recipe);
Recipe read_format_1(std::span<const int> digits);

Digits write_format_2(const Recipe& recipe);
Recipe read_format_2(std::span<const int> digits);

} // namespace mazespool::maze::codes
