#pragma once

#include "maze/quests.hpp"
#include "renderers/layout/layout.hpp"
#include "renderers/layout/projection.hpp"

namespace mazespool::renderers {

/// The narrowest cell in which the recipe's quest is easy to read, in millimetres; 0 for no quest.
double least_cell_for_quest(const Paper& paper, const maze::Recipe& recipe);

/// How a quest shows on one sheet.
class QuestArt {
public:
  QuestArt(const Paper& paper, const maze::Puzzle& puzzle, double cell, bool solution);

  /// Where the tokens lie, and what a route must keep from each, in millimetres.
  [[nodiscard]] std::vector<Point> places(const Projection& projection) const;
  [[nodiscard]] double token_radius() const { return room_ / 2; }

  [[nodiscard]] Drawing in_maze(const Projection& projection) const;
  /// What goes below the maze: boxes for the word, things to tick off, or the list of sums.
  [[nodiscard]] Layout below_maze() const;

private:
  void add_sum(std::u32string_view question, Point centre, double size, Drawing& drawing) const;
  void add_token(const maze::Token& token, Point centre, Drawing& drawing) const;
  [[nodiscard]] std::vector<maze::Token> right_tokens(maze::Token::Sort sort) const;
  [[nodiscard]] Picture tally(const std::vector<maze::Token>& tokens) const;
  [[nodiscard]] Picture list_of_sums() const;

  const Paper& paper_;
  const maze::Maze& maze_;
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
