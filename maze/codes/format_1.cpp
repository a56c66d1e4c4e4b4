// Format 1 is on the sheets of the first release:
//   how many extras follow, from 0 to 9
//   each extra: value * 8 + its place in kExtras
//   width and height (a circle has only the first, an arcade maze neither)
//   the seed
#include "maze/codes/digits.hpp"
#include "maze/kinds.hpp"

#include <algorithm>

namespace mazespool::maze::codes {
namespace {

/// With as many values as each had at that time.
constexpr std::array kExtras{field<&Recipe::texture>(101), field<&Recipe::shape>(4),
                             field<&Recipe::kind>(4),      field<&Recipe::algorithm>(10),
                             field<&Recipe::mask>(7),      field<&Recipe::ends>(2),
                             field<&Recipe::braid>(101),   field<&Recipe::weave>(101)};
constexpr int kPlaces = kExtras.size();

bool has_own_height(const Recipe& recipe) {
  return !traits_of(recipe.kind).one_size && recipe.shape != Shape::circle;
}

} // namespace

bool fits_format_1(const Recipe& recipe) {
  const auto fits = [&](const Field& extra) { return extra.get(recipe) <= extra.most; };
  return std::ranges::all_of(kExtras, fits) && recipe.level == 0 && recipe.quest == Quest::none &&
         !recipe.features;
}

Digits write_format_1(const Recipe& recipe) {
  Digits digits{0};
  for (int place = 0; place < kPlaces; ++place) {
    if (const int value = kExtras[place].get(recipe)) {
      ++digits[0];
      put_number(digits, value * kPlaces + place);
    }
  }
  if (!traits_of(recipe.kind).one_size) {
    put_number(digits, recipe.size.width);
  }
  if (has_own_height(recipe)) {
    put_number(digits, recipe.size.height);
  }
  put_seed(digits, recipe.seed);
  return digits;
}

Recipe read_format_1(std::span<const int> digits) {
  Recipe recipe{.code_format = 1};
  for (int extras = take_number(digits); extras > 0; --extras) {
    const int number = take_number(digits);
    const Field& extra = kExtras[number % kPlaces];
    if (number / kPlaces > extra.most) {
      refuse_as_mistyped();
    }
    extra.set(recipe, number / kPlaces);
  }
  if (const KindTraits& kind = traits_of(recipe.kind); kind.one_size) {
    recipe.size = *kind.usual;
  } else {
    recipe.size.width = take_number(digits);
    recipe.size.height = has_own_height(recipe) ? take_number(digits) : recipe.size.width;
  }
  recipe.seed = read_seed(digits);
  return recipe;
}

} // namespace mazespool::maze::codes
