#pragma once

#include "maze/random.hpp"
#include "renderers/choice/sizing.hpp"
#include "renderers/layout/layout.hpp"

#include <set>

namespace mazespool::renderers {

/// A maze, and how it goes on the paper.
struct Choice {
  maze::Puzzle puzzle;
  Paper paper;
  double cell = 0;
};

/// What one sheet asks of its maze, beyond the job's request.
struct SheetNeeds {
  /// Its stars are the level wanted; 0 for none.
  Decorations decorations;
  /// Fingerprints to avoid.
  const std::set<std::uint64_t>* seen = nullptr;
  /// What --shape any should not pick again.
  std::optional<maze::Shape> last_shape;
};

/// Settles all that a request leaves open, sheet after sheet. Its methods throw Refusal.
class Chooser {
public:
  /// Without `limited`, a size that is asked for need not fit the model.
  Chooser(const spec::JobRequest& request, const spec::Model& model, const std::string& printer,
          bool limited = true);

  [[nodiscard]] std::uint64_t seed() const { return seed_; }

  /// A maze that this job has not had yet.
  Choice next(const SheetNeeds& needs);

  /// Finds the style and cell for a maze that is settled.
  [[nodiscard]] Choice place(maze::Puzzle puzzle, const Decorations& decorations) const;

private:
  [[nodiscard]] MazeArea area_for(spec::Style style, const Decorations& decorations) const;
  [[nodiscard]] std::optional<maze::Size>
  size_for(const maze::Recipe& recipe, const Decorations& decorations, double least_share) const;
  [[nodiscard]] Refusal level_does_not_fit(const maze::Recipe& recipe,
                                           Decorations decorations) const;
  [[nodiscard]] std::pair<Paper, double> fit(const maze::Recipe& recipe,
                                             const Decorations& decorations) const;
  maze::Shape pick_shape(const SheetNeeds& needs);
  maze::Recipe sized_recipe(const SheetNeeds& needs);
  maze::Puzzle draw(maze::Recipe recipe, const SheetNeeds& needs);

  const spec::JobRequest& request_;
  spec::Model model_;
  std::string where_;
  bool limited_;
  std::optional<maze::TileMap> silhouette_;
  std::optional<Outline> outline_;
  std::uint64_t seed_;
  maze::Random random_;
  std::optional<std::uint64_t> unused_seed_;
  std::set<std::uint64_t> made_;
};

} // namespace mazespool::renderers
