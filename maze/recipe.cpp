#include "maze/recipe.hpp"

#include "base/refusal.hpp"
#include "maze/kinds.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mazespool::maze {
namespace {

constexpr const char* kForAnyGrid =
    "use designed, backtracker, kruskal, prim, wilson, hunt-and-kill or growing-tree";

bool needs_plain_squares(Algorithm algorithm) {
  return algorithm >= Algorithm::eller && algorithm <= Algorithm::division;
}

void check_classic(const Recipe& recipe) {
  const bool is_carved = traits_of(recipe.kind).make_tiles == nullptr;
  const bool carving_chosen = recipe.algorithm != Algorithm::backtracker || recipe.texture != 0 ||
                              recipe.braid != 0 || recipe.ends != Ends::corners;
  if (!recipe.has_tiles() || recipe.masked()) {
    throw UsageError(fmt::format("--kind {} is always plain squares", kKinds[recipe.kind]),
                     "leave out --shape, --weave and masks");
  }
  if (recipe.quest != Quest::none || recipe.ends == Ends::centre) {
    throw UsageError(fmt::format("--kind {} has a task of its own", kKinds[recipe.kind]),
                     "leave out --quest and --ends centre");
  }
  if (carving_chosen && !is_carved) {
    throw UsageError(fmt::format("--kind {} is built in its own way", kKinds[recipe.kind]),
                     "leave out --algorithm, --texture, --braid and --ends");
  }
}

} // namespace

void check_combination(const Recipe& recipe) {
  if (!traits_of(recipe.kind).free_form) {
    check_classic(recipe);
  }
  if (needs_plain_squares(recipe.algorithm) && (recipe.shape != Shape::square || recipe.masked())) {
    throw UsageError(
        fmt::format("{} needs a square grid with no mask", kAlgorithms[recipe.algorithm]),
        kForAnyGrid);
  }
  if (needs_plain_squares(recipe.algorithm) && recipe.ends == Ends::centre) {
    throw UsageError(
        fmt::format("{} cannot leave room for --ends centre", kAlgorithms[recipe.algorithm]),
        kForAnyGrid);
  }
  if (recipe.weave != 0 && recipe.shape != Shape::square) {
    throw UsageError("--weave needs a square grid", "leave out --shape or --weave");
  }
  if (recipe.texture != 0 && recipe.algorithm != Algorithm::backtracker) {
    throw UsageError("--texture belongs to the backtracker", "leave out --algorithm or --texture");
  }
}

void check_word(const Recipe& recipe) {
  const auto is_printable = [](char32_t part) {
    const bool is_control = part <= ' ' || (part >= 0x7F && part <= 0xA0);
    const bool is_surrogate = part >= 0xD800 && part <= 0xDFFF;
    return !is_control && !is_surrogate && part <= 0x10FFFF;
  };
  const auto is_letter = [&](const Letter& letter) {
    return std::ranges::all_of(letter, is_printable);
  };
  if (recipe.word.empty() == (recipe.quest == Quest::spell) || recipe.word.size() > kLongestWord ||
      !std::ranges::all_of(recipe.word, is_letter)) {
    throw UsageError(fmt::format("--quest spell needs a word of 1 to {} letters", kLongestWord),
                     "give one with --word, or a child's name with --for");
  }
}

Size smallest_size(const Recipe& recipe) {
  if (const std::optional<Size> smallest = traits_of(recipe.kind).smallest) {
    return *smallest;
  }
  if (recipe.shape == Shape::circle) {
    return {4, 4};
  }
  if (recipe.masked() || recipe.ends == Ends::centre) {
    return {3, 3};
  }
  return {recipe.shape == Shape::triangle ? 2 : 1, 1};
}

void check_size(const Recipe& recipe) {
  const auto [width, height] = recipe.size;
  const Size least = smallest_size(recipe);
  if (width > kLongestSide || height > kLongestSide) {
    throw Refusal(
        fmt::format("{}x{} is past the limit of {} cells a side", width, height, kLongestSide));
  }
  if (traits_of(recipe.kind).one_size && recipe.size != least) {
    throw Refusal(fmt::format("an {} has one size", describe(recipe)), "leave out --size");
  }
  if (width < least.width || height < least.height) {
    throw Refusal(fmt::format("the {} is too small", describe(recipe)),
                  fmt::format("the smallest is --size {}x{}", least.width, least.height));
  }
}

std::string describe(const Recipe& recipe) {
  std::string words;
  if (!traits_of(recipe.kind).one_size) {
    words = fmt::format("{}x{} ", recipe.size.width, recipe.size.height);
  }
  const auto add = [&](bool applies, std::string_view word) {
    if (applies) {
      words += fmt::format("{} ", word);
    }
  };
  add(recipe.imported.has_value(), "imported");
  add(recipe.weave != 0, "woven");
  add(recipe.shape != Shape::square, kShapes[recipe.shape]);
  add(recipe.mask != Mask::none, kMasks[recipe.mask]);
  add(recipe.kind != Kind::maze, kKinds[recipe.kind]);
  add(recipe.quest != Quest::none, kQuests[recipe.quest]);
  return words + "maze";
}

} // namespace mazespool::maze
