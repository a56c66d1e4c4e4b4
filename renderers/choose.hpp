#pragma once

#include "maze/puzzle.hpp"
#include "renderers/spec/model.hpp"
#include "renderers/spec/request.hpp"

#include <optional>

namespace mazespool::renderers {

struct ChosenMaze {
  maze::Puzzle puzzle;
  Millimetres cell;
};

/// The request's first maze. With a model it is the one that this model would print; without one
/// any size goes, and the rest is chosen as for a TM-T88V. Throws Refusal.
ChosenMaze choose_maze(const spec::JobRequest& request, const std::optional<spec::Model>& model);

} // namespace mazespool::renderers
