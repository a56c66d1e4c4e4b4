#include "maze/codes/digits.hpp"

#include "base/reason.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

namespace mazespool::maze::codes {
namespace {

constexpr int kLastDigits = 16;
constexpr int kCarryBase = kBase - kLastDigits;

UsageError not_a_code(std::string_view cause) {
  return UsageError(fmt::format("that is not a maze code: {}", cause),
                    "compare it with the code at the foot of the sheet");
}

} // namespace

void refuse(std::string_view cause) {
  throw Explained({"code-mistyped"}, not_a_code(cause));
}

void refuse_character(std::string_view character, std::size_t position) {
  throw Explained({"code-character", {{"position", std::to_string(position)}}},
                  not_a_code(fmt::format("no code has {}, which is character {}",
                                         in_quotes(character), position)));
}

void refuse_as_mistyped() {
  refuse("a character is wrong or missing");
}

void refuse_as_newer() {
  throw Explained({"code-mistyped"},
                  UsageError("that maze code is mistyped, or comes from a newer mazespool",
                             "compare it with the sheet, or upgrade"));
}

void put_number(Digits& digits, int number) {
  for (; number >= kLastDigits; number = (number - kLastDigits) / kCarryBase) {
    digits.push_back(kLastDigits + (number - kLastDigits) % kCarryBase);
  }
  digits.push_back(number);
}

int take_number(std::span<const int>& digits) {
  // Enough for any character of Unicode, and far from overflowing.
  constexpr int kHighestPlace = 1'000'000;
  int number = 0;
  for (int place = 1; !digits.empty() && place <= kHighestPlace; place *= kCarryBase) {
    const int digit = digits.front();
    digits = digits.subspan(1);
    number += digit * place;
    if (digit < kLastDigits) {
      return number;
    }
  }
  refuse("a part of it is missing");
}

void put_seed(Digits& digits, std::uint64_t seed) {
  for (; seed != 0; seed /= kBase) {
    digits.push_back(static_cast<int>(seed % kBase));
  }
}

std::uint64_t read_seed(std::span<const int> digits) {
  std::uint64_t seed = 0;
  for (std::size_t i = digits.size(); i-- > 0;) {
    seed = seed * kBase + digits[i];
  }
  return seed;
}

} // namespace mazespool::maze::codes
