#pragma once

#include "renderers/choice/fit.hpp"
#include "renderers/layout/layout.hpp"

namespace mazespool::renderers {

/// How a maze goes on the paper.
struct Placement {
  Paper paper;
  double cell = 0;
};

/// Finds the style and cell for mazes on one printer. Its methods throw Refusal.
class Placer {
public:
  /// `printer` is for messages, and may be empty.
  Placer(const spec::SheetFormat& format, const spec::Model& model, const std::string& printer);

  /// The styles that can show the maze, best first.
  [[nodiscard]] std::vector<spec::Style> styles(const maze::Recipe& recipe) const;
  [[nodiscard]] MazeArea area_for(spec::Style style, const maze::Recipe& recipe,
                                  const Decorations& decorations) const;
  [[nodiscard]] Placement place(const maze::Recipe& recipe, const Decorations& decorations) const;

  [[nodiscard]] const spec::Model& model() const { return model_; }
  /// Such as "kitchen (tm-t88v)".
  [[nodiscard]] const std::string& where() const { return where_; }

private:
  spec::SheetFormat format_;
  spec::Model model_;
  std::string where_;
};

} // namespace mazespool::renderers
