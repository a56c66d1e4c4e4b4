#include "maze/sums.hpp"

#include "base/names.hpp"
#include "maze/recipe.hpp"

#include <array>

namespace mazespool::maze {
namespace {

enum class Operation { count, add, subtract, multiply, divide };

/// To count, add or subtract: numbers up to `most`. To multiply or divide: a factor up to `most`
/// and one below ten.
struct Exercise {
  Operation operation;
  int most;
};

using enum Operation;

/// Each sum is one of its level's three. Printed codes depend on them.
constexpr std::array<std::array<Exercise, 3>, kTopLevel> kExercises{{
    {{{count, 3}, {count, 3}, {count, 3}}},
    {{{count, 4}, {count, 6}, {count, 6}}},
    {{{add, 5}, {add, 5}, {add, 6}}},
    {{{add, 10}, {add, 10}, {subtract, 10}}},
    {{{add, 20}, {add, 20}, {subtract, 20}}},
    {{{add, 50}, {subtract, 50}, {multiply, 5}}},
    {{{add, 99}, {subtract, 99}, {multiply, 9}}},
    {{{subtract, 99}, {multiply, 10}, {divide, 10}}},
    {{{subtract, 99}, {multiply, 12}, {divide, 12}}},
    {{{multiply, 19}, {multiply, 25}, {divide, 19}}},
}};

std::u32string digits_of(int number) {
  const std::string digits = std::to_string(number);
  return {digits.begin(), digits.end()};
}

/// The question and its result.
std::pair<std::u32string, int> pose(Exercise exercise, Random& random) {
  const int large = random.between(std::max(exercise.most / 3, 2), exercise.most);
  const int part = random.between(1, large - 1);
  const int factor = random.between(2, 9);
  switch (exercise.operation) {
  case count: {
    const int dots = random.between(1, exercise.most);
    return {std::u32string(dots, kCountingDot), dots};
  }
  case add:
    return {digits_of(large - part) + U'+' + digits_of(part), large};
  case subtract:
    return {digits_of(large) + U'-' + digits_of(part), large - part};
  case multiply:
    return {digits_of(large) + U'×' + digits_of(factor), large * factor};
  case divide:
    return {digits_of(large * factor) + U'÷' + digits_of(factor), large};
  }
  no_such_case();
}

} // namespace

Sum draw_sum(int level, Random& random) {
  const auto [question, result] = pose(kExercises.at(level - 1)[random.below(3)], random);
  // A slip of ten keeps the last digit, so that this alone does not tell the result.
  std::vector<int> slips{-2, -1, 1, 2};
  if (result > 20) {
    slips.insert(slips.end(), {-10, 10});
  }
  random.shuffle(slips);
  Sum sum{question, digits_of(result)};
  for (const int slip : slips) {
    if (result + slip > 0) {
      sum.wrong.push_back(digits_of(result + slip));
    }
  }
  return sum;
}

} // namespace mazespool::maze
