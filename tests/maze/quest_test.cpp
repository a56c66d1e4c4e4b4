#include "maze/code.hpp"
#include "maze/difficulty.hpp"
#include "maze/quests.hpp"
#include "maze/solve.hpp"
#include "maze/sums.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

namespace mazespool::maze {
namespace {

/// One for each level, through the shapes, with bridges and loops, designed and not.
std::vector<Puzzle> puzzles_with(Quest quest, const std::vector<Letter>& word = {}) {
  std::vector<Puzzle> puzzles;
  for (int nth = 0; nth < 2 * kTopLevel; ++nth) {
    const int level = 1 + nth % kTopLevel;
    puzzles.push_back(build({.shape = static_cast<Shape>(nth % 4),
                             .size = {7 + level, 7 + level},
                             .algorithm = nth % 3 == 0 ? Algorithm::wilson : Algorithm::designed,
                             .braid = nth == 7 ? 40 : 0,
                             .weave = nth == 8 ? 60 : 0,
                             .ends = nth % 5 == 0 ? Ends::centre : Ends::corners,
                             .level = level,
                             .quest = quest,
                             .word = word,
                             .seed = static_cast<std::uint64_t>(nth)}));
  }
  return puzzles;
}

std::map<Cell, Token> tokens_by_cell(const Puzzle& puzzle) {
  std::map<Cell, Token> tokens;
  for (const Token& token : tokens_of(puzzle)) {
    EXPECT_TRUE(tokens.emplace(token.cell, token).second) << "two tokens share a cell";
  }
  return tokens;
}

int work_out(const std::u32string& question) {
  if (question.front() == kCountingDot) {
    return static_cast<int>(question.size());
  }
  const std::size_t sign = question.find_first_not_of(U"0123456789");
  const auto number = [](const std::u32string& digits) {
    return std::stoi(std::string(digits.begin(), digits.end()));
  };
  const int left = number(question.substr(0, sign));
  if (sign == std::u32string::npos) {
    return left;
  }
  const int right = number(question.substr(sign + 1));
  EXPECT_TRUE(question[sign] != U'÷' || left % right == 0);
  return std::map<char32_t, int>{
      {U'+', left + right}, {U'-', left - right}, {U'×', left * right}, {U'÷', left / right}}
      .at(question[sign]);
}

TEST(Quest, TheAnswerPassesEveryThingStepByStep) {
  for (const Puzzle& puzzle : puzzles_with(Quest::collect)) {
    SCOPED_TRACE(short_code(puzzle.recipe));
    const std::vector<Cell> answer = answer_route(puzzle);
    const std::map<Cell, Token> things = tokens_by_cell(puzzle);
    EXPECT_GE(things.size(), 3);
    for (const auto& [cell, thing] : things) {
      EXPECT_GT(std::ranges::count(answer, cell), 0);
    }
    EXPECT_EQ(answer.front(), puzzle.maze.start.cell);
    EXPECT_EQ(answer.back(), puzzle.maze.finish.cell);
    for (std::size_t step = 1; step < answer.size(); ++step) {
      ASSERT_EQ(flood(puzzle.maze, answer[step - 1]).distance[answer[step]], 1);
    }
    EXPECT_TRUE(puzzle.recipe.level >= 4 || answer == solve(puzzle.maze));
  }
}

TEST(Quest, TheLettersOnTheRouteSpellTheWordAndDecoysLieOffIt) {
  for (const std::u32string word : {U"ZOË", U"ABCDEFGHIJKLMNOPQRST"}) {
    std::vector<Letter> letters;
    std::ranges::transform(word, std::back_inserter(letters), [](char32_t c) { return Letter{c}; });
    for (const Puzzle& puzzle : puzzles_with(Quest::spell, letters)) {
      std::map<Cell, Token> tokens = tokens_by_cell(puzzle);
      std::u32string read;
      for (const Cell cell : solve(puzzle.maze)) {
        if (const auto letter = tokens.extract(cell)) {
          read += letter.mapped().text;
        }
      }
      EXPECT_TRUE(read == word) << short_code(puzzle.recipe);
      EXPECT_FALSE(tokens.empty()) << short_code(puzzle.recipe);
    }
  }
}

TEST(Quest, AtEveryChoiceOnlyTheRouteHasTheRightResult) {
  for (const Puzzle& puzzle : puzzles_with(Quest::sums)) {
    SCOPED_TRACE(short_code(puzzle.recipe));
    const std::map<Cell, Token> tokens = tokens_by_cell(puzzle);
    const std::vector<Cell> route = solve(puzzle.maze);
    // The result of the sum that is open at each step; 0 for none.
    std::vector<int> open(route.size() + 1);
    for (std::size_t step = 0; step < route.size(); ++step) {
      const auto token = tokens.find(route[step]);
      if (token != tokens.end() && token->second.sort == Token::Sort::result) {
        EXPECT_EQ(work_out(token->second.text), std::exchange(open[step], 0));
      } else if (token != tokens.end()) {
        EXPECT_EQ(std::exchange(open[step], work_out(token->second.text)), 0);
      }
      open[step + 1] = open[step];
    }
    for (const Fork& choice : forks_along(puzzle.maze, route, kGlance)) {
      for (const FalseBranch& branch : choice.branches) {
        if (route[choice.step] != route.back()) {
          EXPECT_GT(open[choice.step], 0);
          EXPECT_NE(work_out(tokens.at(branch.first).text), open[choice.step]);
        }
      }
    }
  }
}

TEST(Sums, SuitTheAge) {
  const auto signs_and_most = [](int level) {
    Random random(level);
    std::set<char32_t> signs;
    int most = 0;
    for (int i = 0; i < 200; ++i) {
      const Sum sum = draw_sum(level, random);
      EXPECT_EQ(work_out(sum.question), work_out(sum.result));
      EXPECT_GT(work_out(sum.result), 0);
      signs.insert(sum.question[sum.question.find_first_not_of(U"0123456789")]);
      most = std::max(most, work_out(sum.result));
    }
    return std::pair(signs, most);
  };
  EXPECT_EQ(signs_and_most(1), std::pair(std::set{kCountingDot}, 3));
  EXPECT_EQ(signs_and_most(3), std::pair(std::set{U'+'}, 6));
  EXPECT_EQ(signs_and_most(5), std::pair(std::set{U'+', U'-'}, 20));
  EXPECT_EQ(signs_and_most(10).first, (std::set{U'×', U'÷'}));
}

} // namespace
} // namespace mazespool::maze
