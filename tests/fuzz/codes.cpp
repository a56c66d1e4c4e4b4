#include "base/refusal.hpp"
#include "maze/code.hpp"
#include "maze/puzzle.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace mazespool {
namespace {

void try_code(const std::string& code) {
  maze::Recipe recipe;
  try {
    recipe = maze::parse_code(code);
  } catch (const Refusal&) {
    return;
  }
  require(maze::parse_code(full_code(recipe)) == recipe,
          "a recipe survives being written and read");
  if (recipe.size.width * recipe.size.height <= 900) {
    require(!answer_route(build(recipe)).empty(), "a code's maze can be solved");
  }
}

} // namespace

void fuzz(std::string_view input) {
  try_code(std::string(input));
  // One of these is the right check character, which mutation alone would seldom find.
  const std::size_t end = std::min(input.find('/'), input.size());
  for (const char check : std::string_view("23456789ACEFHJKMNPRTWXY")) {
    try_code(std::string(input).insert(end, 1, check));
  }
}

} // namespace mazespool
