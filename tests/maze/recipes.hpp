#pragma once

#include "maze/recipe.hpp"

#include <vector>

namespace mazespool::maze {

/// One recipe for each shape, algorithm and built-in mask that go together.
inline std::vector<Recipe> every_combination(Size size, std::uint64_t first_seed) {
  std::vector<Recipe> recipes;
  for (std::size_t shape = 0; shape < kShapes.words.size(); ++shape) {
    for (std::size_t algorithm = 0; algorithm < kAlgorithms.words.size(); ++algorithm) {
      for (std::size_t mask = 0; mask < kMasks.words.size(); ++mask) {
        Recipe recipe{.shape = static_cast<Shape>(shape),
                      .size = size,
                      .algorithm = static_cast<Algorithm>(algorithm),
                      .mask = static_cast<Mask>(mask),
                      .seed = first_seed + recipes.size()};
        recipe.size.height = recipe.shape == Shape::circle ? size.width : size.height;
        const bool on_any_grid =
            recipe.algorithm < Algorithm::eller || recipe.algorithm == Algorithm::designed;
        if (on_any_grid || (shape == 0 && mask == 0)) {
          recipes.push_back(recipe);
        }
      }
    }
  }
  return recipes;
}

} // namespace mazespool::maze
