#pragma once

#include "maze/design/draft.hpp"

namespace mazespool::maze {

struct BranchPlan {
  /// How many branches are planted. Each pocket that the route cuts off gets one in any case.
  int count = 0;
  Temptations wanted;
  /// How often in a hundred steps a branch forks.
  int forking = 0;
  /// How often in a hundred chances a branch tunnels under a corridor.
  int weave = 0;
};

/// Fills all the ground beside `route`, which is dug already, with false branches.
void add_branches(const Ground& ground, const std::vector<Cell>& route, const BranchPlan& plan,
                  Draft& draft, Random& random);

} // namespace mazespool::maze
