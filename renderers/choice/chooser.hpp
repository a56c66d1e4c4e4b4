#pragma once

#include "maze/random.hpp"
#include "renderers/choice/sizing.hpp"
#include "renderers/layout/layout.hpp"

#include <set>

namespace mazespool {

/// A maze, and how it goes on the paper.
struct Choice {
  Puzzle puzzle;
  Paper paper;
  double cell = 0;
};

/// What one sheet asks of its maze, beyond the job's request.
struct Wish {
  /// Its stars are the level wanted; 0 for none.
  Trimmings trimmings;
  /// Fingerprints to avoid.
  const std::set<std::uint64_t>* seen = nullptr;
  /// What --shape any should not pick again.
  std::optional<Shape> last_shape;
};

/// Settles all that a request leaves open, sheet after sheet. Its methods throw Refusal.
class Chooser {
public:
  /// Without `limited`, a size that is asked for need not fit the model.
  Chooser(const JobRequest& request, const Model& model, const std::string& printer,
          bool limited = true);

  [[nodiscard]] std::uint64_t seed() const { return seed_; }

  /// A maze that this job has not had yet.
  Choice next(const Wish& wish);

  /// Finds the style and cell for a maze that is settled.
  [[nodiscard]] Choice place(Puzzle puzzle, const Trimmings& trimmings) const;

private:
  [[nodiscard]] Room room_for(Style style, const Trimmings& trimmings) const;
  [[nodiscard]] std::optional<Size> size_for(const Recipe& recipe, const Trimmings& trimmings,
                                             double least_share) const;
  [[nodiscard]] Refusal level_does_not_fit(const Recipe& recipe, Trimmings trimmings) const;
  [[nodiscard]] std::pair<Paper, double> fit(const Recipe& recipe,
                                             const Trimmings& trimmings) const;
  Shape pick_shape(const Wish& wish);
  Recipe sized_recipe(const Wish& wish);
  Puzzle draw(Recipe recipe, const Wish& wish);

  const JobRequest& request_;
  Model model_;
  std::string where_;
  bool limited_;
  std::optional<TileMap> silhouette_;
  std::optional<Outline> outline_;
  std::uint64_t seed_;
  Random random_;
  std::optional<std::uint64_t> unused_seed_;
  std::set<std::uint64_t> made_;
};

} // namespace mazespool
