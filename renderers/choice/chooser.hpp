#pragma once

#include "maze/random.hpp"
#include "renderers/choice/placer.hpp"
#include "renderers/choice/seen_mazes.hpp"
#include "renderers/choice/sizing.hpp"

#include <map>

namespace mazespool::renderers {

/// What one sheet asks of its maze, beyond the job's request.
struct SheetNeeds {
  /// Its stars are the level wanted; 0 for none.
  Decorations decorations;
  /// The level of the child's age, for a sheet whose size is asked for; 0 for none.
  int level_by_age = 0;
  /// To be avoided; may be null.
  const SeenMazes* seen = nullptr;
  /// If there is no new maze, the one that was seen longest ago will do.
  bool may_repeat = false;
  /// What --shape any picks again only if no other fits.
  std::optional<maze::Shape> last_shape;
  /// Takes the place of the request's kind, shape, mask and so on.
  std::optional<maze::Recipe> form;
};

struct Choice {
  maze::Recipe recipe;
  /// The level that it has by measure; 0 if none was wanted.
  int stars = 0;
};

/// Settles all that a request leaves open about its mazes, sheet after sheet. Its methods throw
/// Refusal.
class Chooser {
public:
  /// Without `limited`, a size that is asked for need not fit the placer's model.
  Chooser(const spec::JobRequest& request, const Placer& placer, std::uint64_t seed,
          bool limited = true);

  /// A maze that this job has not had yet, still without the word that it may spell.
  Choice next(const SheetNeeds& needs);

  /// The size that a maze of this form would get; empty if there can be none.
  [[nodiscard]] std::optional<SizeChoice> try_form(maze::Recipe form,
                                                   const Decorations& decorations) const;

  /// The first step of that, and the only one that the paper can refuse: shape, size and mask.
  maze::Recipe sized_recipe(const SheetNeeds& needs);

private:
  [[nodiscard]] std::optional<Outline> outline_for(const maze::Recipe& recipe) const;
  [[nodiscard]] SizeChoice size_for(const maze::Recipe& recipe,
                                    const Decorations& decorations) const;
  [[nodiscard]] Refusal no_room(const maze::Recipe& recipe, std::optional<double> settled,
                                bool for_outline) const;
  void check_fit(const maze::Recipe& recipe, const Decorations& decorations) const;
  [[nodiscard]] bool shape_fits(maze::Shape shape, const Decorations& decorations, bool well) const;
  [[nodiscard]] std::optional<std::int64_t> last_had(std::uint64_t fingerprint,
                                                     const SheetNeeds& needs) const;
  const maze::TileMap& stencil_of(const maze::Recipe& recipe);
  maze::Shape pick_shape(const SheetNeeds& needs);
  void choose_algorithm(maze::Recipe& recipe, const SheetNeeds& needs) const;
  std::uint64_t next_seed();
  Choice pick_seed(maze::Recipe recipe, const SheetNeeds& needs);

  const spec::JobRequest& request_;
  const Placer& placer_;
  bool limited_;
  std::optional<maze::TileMap> silhouette_;
  std::optional<Outline> outline_;
  maze::Random random_;
  std::optional<std::uint64_t> unused_seed_;
  SeenMazes made_;
  std::int64_t made_count_ = 0;
  /// By shape, width and height: a picture takes long to turn into one.
  std::map<std::tuple<maze::Shape, int, int>, maze::TileMap> stencils_;
};

} // namespace mazespool::renderers
