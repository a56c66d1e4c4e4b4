#include "maze/quests.hpp"

#include "maze/difficulty.hpp"
#include "maze/solve.hpp"
#include "maze/sums.hpp"

#include <utility>

namespace mazespool::maze {
namespace {

/// Of a quest that names no level.
constexpr int kUsualLevel = 4;

/// The middle of the nth of `count` equal stretches.
std::size_t spread(std::size_t nth, std::size_t count, std::size_t length) {
  return (2 * nth + 1) * length / (2 * count);
}

class Hider {
public:
  explicit Hider(const Puzzle& puzzle)
      : maze_(puzzle.maze), level_(puzzle.recipe.level > 0 ? puzzle.recipe.level : kUsualLevel),
        route_(solve(maze_)), astray_(flood(maze_, route_)),
        choices_(forks_along(maze_, route_, kGlance)), random_(~puzzle.recipe.seed) {}

  /// The youngest find all on their way. From level 4 every second thing needs a detour, so that
  /// the things do not give the route away.
  std::vector<Token> things() {
    const std::size_t count = std::min<std::size_t>(3 + level_ / 2, (route_.size() + 1) / 2);
    std::vector<Token> tokens;
    for (std::size_t nth = 0; nth < count; ++nth) {
      const auto step = static_cast<int>(spread(nth, count, route_.size()));
      const auto end = static_cast<int>(spread(nth + 1, count, route_.size()));
      const auto choice = std::ranges::lower_bound(choices_, step, {}, &Fork::step);
      Cell cell = route_[step];
      if (level_ >= 4 && nth % 2 == 1 && choice != choices_.end() && choice->step < end) {
        cell = cell_within(choice->branches.front(), level_);
      }
      tokens.push_back({cell, Token::Sort::thing});
    }
    return tokens;
  }

  std::vector<Token> letters(const std::vector<Letter>& word) {
    std::vector<Token> tokens;
    for (std::size_t nth = 0; nth < word.size(); ++nth) {
      const Cell cell = route_[spread(nth, word.size(), route_.size())];
      // On a route that is shorter than the word, letters share a cell.
      if (tokens.empty() || tokens.back().cell != cell) {
        tokens.push_back({cell, Token::Sort::letter});
      }
      tokens.back().text += word[nth];
    }
    // As thick off the route as on it, or the letters would show the way.
    std::vector<Cell> off_route(astray_.order.begin() + std::ssize(route_), astray_.order.end());
    const std::size_t decoys = off_route.size() * tokens.size() / route_.size();
    random_.shuffle(off_route);
    off_route.resize(std::min({decoys, 3 * word.size(), (off_route.size() + 2) / 3}));
    for (const Cell cell : off_route) {
      tokens.push_back({cell, Token::Sort::letter, decoy_for(word), false});
    }
    return tokens;
  }

  /// Choices in neighbouring cells share a sum, since its result needs the cell after it.
  std::vector<Token> sums() {
    std::vector<Fork> forks = choices_.empty() ? forks_along(maze_, route_, 0) : choices_;
    std::erase_if(forks, [&](const Fork& fork) { return route_[fork.step] == route_.back(); });
    std::vector<Token> tokens;
    for (auto fork = forks.begin(); fork != forks.end();) {
      const Sum sum = new_sum(tokens);
      tokens.push_back({route_[fork->step], Token::Sort::sum, sum.question});
      int step = fork->step;
      for (std::size_t nth = 0; fork != forks.end() && fork->step == step; ++fork, ++step) {
        for (const FalseBranch& branch : fork->branches) {
          tokens.push_back(
              {branch.first, Token::Sort::result, sum.wrong[nth++ % sum.wrong.size()], false});
        }
      }
      tokens.push_back({route_[step], Token::Sort::result, sum.result});
    }
    return tokens;
  }

private:
  /// A cell of the branch that is `depth` steps from the route, or its deepest.
  [[nodiscard]] Cell cell_within(const FalseBranch& branch, int depth) const {
    return *std::ranges::find_if(astray_.order, [&](Cell cell) {
      return astray_.distance[cell] == std::min(depth, branch.depth) &&
             astray_.way_to(cell)[1] == branch.first;
    });
  }

  /// One that the maze does not have yet, unless the level has too few.
  Sum new_sum(const std::vector<Token>& tokens) {
    constexpr int kTries = 12;
    Sum sum = draw_sum(level_, random_);
    for (int tries = 1;
         tries < kTries && std::ranges::count(tokens, sum.question, &Token::text) > 0; ++tries) {
      sum = draw_sum(level_, random_);
    }
    return sum;
  }

  /// A word in another script has only its own letters to offer.
  Letter decoy_for(const std::vector<Letter>& word) {
    const auto is_plain = [](const Letter& letter) { return letter[0] >= 'A' && letter[0] <= 'Z'; };
    if (std::ranges::any_of(word, is_plain)) {
      return {static_cast<char32_t>('A' + random_.below(26))};
    }
    return word[random_.below(word.size())];
  }

  const Maze& maze_;
  int level_;
  std::vector<Cell> route_;
  Flood astray_;
  std::vector<Fork> choices_;
  Random random_;
};

} // namespace

std::vector<Token> tokens_of(const Puzzle& puzzle) {
  switch (puzzle.recipe.quest) {
  case Quest::none:
    return {};
  case Quest::collect:
    return Hider(puzzle).things();
  case Quest::spell:
    return Hider(puzzle).letters(puzzle.recipe.word);
  case Quest::sums:
    return Hider(puzzle).sums();
  }
  no_such_case();
}

} // namespace mazespool::maze
