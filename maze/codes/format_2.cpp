// Format 2:
//   10 if the code's length is even, and 11 if it is odd
//   12 + the level, which is 0 for none
//   width and height, with 0 for a height that equals the width
//   the seed's four lowest digits
//   any number of extras: each a number, which for some is followed by a value
//
// A dropped or doubled character makes the length wrong. If it is the first that is dropped, the
// second takes its place, and no code of either format starts with 12 or more.
#include "maze/code.hpp"
#include "maze/codes/digits.hpp"

#include <algorithm>
#include <utility>

namespace mazespool::maze::codes {
namespace {

constexpr int kEven = kFirstDigitsOfFormat1;
constexpr int kNoLevel = kEven + 2;
constexpr std::size_t kSeedDigits = 4;

/// Stands for one value of a field or, with none, is followed by the value.
struct Extra {
  Field field;
  std::optional<int> value;
};

constexpr Field kShape = field<&Recipe::shape>(kShapes.words.size());
constexpr Field kQuest = field<&Recipe::quest>(kQuests.words.size());
constexpr Field kKind = field<&Recipe::kind>(kKinds.words.size());

// Extra 0 comes last, and is followed by the rest of a long seed. Extra 1 is the word. The table's
// are numbered from 2, and those below 16 take one character. Add new ones at the end; there is no
// last number.
constexpr int kLongSeed = 0;
constexpr int kWord = 1;
constexpr int kFirstInTable = 2;
constexpr std::array<Extra, 16> kExtras{{
    {kShape, 1},
    {kShape, 2},
    {kShape, 3},
    {kKind, 1},
    {kKind, 2},
    {kKind, 3},
    {kQuest, 1},
    {kQuest, 2},
    {kQuest, 3},
    {field<&Recipe::mask>(kMasks.words.size()), {}},
    {field<&Recipe::features>(2), 1},
    {field<&Recipe::ends>(kEnds.words.size()), {}},
    {field<&Recipe::algorithm>(kAlgorithms.words.size()), {}},
    {field<&Recipe::weave>(101), {}},
    {field<&Recipe::braid>(101), {}},
    {field<&Recipe::texture>(101), {}},
}};

/// A letter is its place here, so that the commonest take one character, or else its number in
/// Unicode. The number after the last place joins the next one to the letter before.
constexpr std::u32string_view kLetters = U"AEILNORSTMHDCUYBGKPVJFWZXQ";
constexpr int kJoiner = kLetters.size();

Recipe usual_at(int level) {
  return {.algorithm = level > 0 ? Algorithm::designed : Algorithm::backtracker, .level = level};
}

void put_word(Digits& digits, const std::vector<Letter>& word) {
  std::vector<int> numbers;
  for (const Letter& letter : word) {
    for (const char32_t part : letter) {
      const std::size_t place = kLetters.find(part);
      numbers.push_back(static_cast<int>(place == std::u32string_view::npos ? part : place));
      numbers.push_back(kJoiner);
    }
    numbers.pop_back();
  }
  put_number(digits, static_cast<int>(numbers.size()));
  std::ranges::for_each(numbers, [&](int number) { put_number(digits, number); });
}

std::vector<Letter> take_word(std::span<const int>& digits) {
  std::vector<Letter> word;
  bool joined = false;
  for (int left = take_number(digits); left > 0; --left) {
    const int number = take_number(digits);
    if (number == kJoiner) {
      joined = !word.empty();
      continue;
    }
    if (!std::exchange(joined, false)) {
      word.emplace_back();
    }
    word.back() += number < kJoiner ? kLetters[number] : static_cast<char32_t>(number);
  }
  return word;
}

std::span<const int> take_digits(std::span<const int>& digits, std::size_t count) {
  if (digits.size() < count) {
    refuse_as_mistyped();
  }
  return std::exchange(digits, digits.subspan(count)).first(count);
}

void take_extra(std::span<const int>& digits, Recipe& recipe) {
  const int number = take_number(digits);
  if (number == kLongSeed) {
    recipe.seed += kShortSeeds * read_seed(take_digits(digits, digits.size()));
  } else if (number == kWord) {
    recipe.word = take_word(digits);
  } else if (number - kFirstInTable < std::ssize(kExtras)) {
    const Extra& extra = kExtras[number - kFirstInTable];
    const int value = extra.value ? *extra.value : take_number(digits);
    if (value > extra.field.most) {
      refuse_as_newer();
    }
    extra.field.set(recipe, value);
  } else {
    refuse_as_newer();
  }
}

void put_extras(Digits& digits, const Recipe& recipe) {
  Recipe said = usual_at(recipe.level);
  for (int place = 0; place < std::ssize(kExtras); ++place) {
    const auto& [field, its_value] = kExtras[place];
    const int value = field.get(recipe);
    if (value != field.get(said) && value == its_value.value_or(value)) {
      field.set(said, value);
      put_number(digits, kFirstInTable + place);
      if (!its_value) {
        put_number(digits, value);
      }
    }
  }
  if (!recipe.word.empty()) {
    digits.push_back(kWord);
    put_word(digits, recipe.word);
  }
  if (recipe.seed >= kShortSeeds) {
    digits.push_back(kLongSeed);
    put_seed(digits, recipe.seed / kShortSeeds);
  }
}

} // namespace

Digits write_format_2(const Recipe& recipe) {
  Digits digits{kEven, kNoLevel + recipe.level};
  put_number(digits, recipe.size.width);
  put_number(digits, recipe.size.height == recipe.size.width ? 0 : recipe.size.height);
  const std::size_t seed_end = digits.size() + kSeedDigits;
  put_seed(digits, recipe.seed % kShortSeeds);
  digits.resize(seed_end);
  put_extras(digits, recipe);
  // The check digit is still to come.
  digits[0] += static_cast<int>((digits.size() + 1) % 2);
  return digits;
}

Recipe read_format_2(std::span<const int> digits) {
  static_assert(kNoLevel + kTopLevel < kBase);
  const int length_mark = kEven + static_cast<int>((digits.size() + 1) % 2);
  const std::span<const int> head = take_digits(digits, 2);
  if (head[0] != length_mark || head[1] < kNoLevel) {
    refuse_as_mistyped();
  }
  Recipe recipe = usual_at(head[1] - kNoLevel);
  recipe.size.width = take_number(digits);
  const int height = take_number(digits);
  recipe.size.height = height == 0 ? recipe.size.width : height;
  recipe.seed = read_seed(take_digits(digits, kSeedDigits));
  while (!digits.empty()) {
    take_extra(digits, recipe);
  }
  if (recipe.shape == Shape::circle && height != 0) {
    refuse_as_mistyped();
  }
  return recipe;
}

} // namespace mazespool::maze::codes
