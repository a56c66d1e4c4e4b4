#pragma once

#include "maze/quests.hpp"
#include "renderers/layout/layout.hpp"

namespace mazespool::renderers {

/// The narrowest cell in which the recipe's quest is easy to read, in millimetres; 0 for no quest.
double least_cell_for_quest(const Paper& paper, const maze::Recipe& recipe);

/// How a quest shows on one sheet.
class QuestArt {
public:
  QuestArt(const Paper& paper, const maze::Puzzle& puzzle, double cell, bool solution);

  [[nodiscard]] const std::vector<maze::Token>& tokens() const { return tokens_; }
  /// What a route must keep from the middle of a token, in millimetres.
  [[nodiscard]] double token_radius() const { return room_ / 2; }

  /// The tokens, each at its one of `places`.
  [[nodiscard]] Drawing in_maze(std::span<const Point> places) const;
  /// What goes below the maze: boxes for the word, things to tick off, or the list of sums.
  [[nodiscard]] Layout below_maze() const;

private:
  void add_sum(std::u32string_view question, Point centre, double size, Drawing& drawing) const;
  void add_token(const maze::Token& token, Point centre, Drawing& drawing) const;
  [[nodiscard]] std::vector<maze::Token> right_tokens(maze::Token::Sort sort) const;
  [[nodiscard]] Picture tally(const std::vector<maze::Token>& tokens) const;
  [[nodiscard]] Picture list_of_sums() const;

  const Paper& paper_;
  const maze::Recipe& recipe_;
  std::vector<maze::Token> tokens_;
  /// The width of the circle that a token has to itself.
  double room_;
  bool solution_;
  /// Where cells are too small for a sum they hold a letter, and a roll lists the sums below.
  bool lists_sums_;
};

/// Of QuestArt::below_maze() on paper of a limited length.
double tally_height(const Paper& paper, maze::Quest quest);

} // namespace mazespool::renderers
