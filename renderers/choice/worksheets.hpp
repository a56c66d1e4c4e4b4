#pragma once

#include "renderers/choice/chooser.hpp"
#include "renderers/render.hpp"

namespace mazespool::renderers {

/// One maze for one child, ready to be laid out.
struct Worksheet {
  Choice choice;
  Decorations decorations;
  /// Which of the job's children it is for.
  std::size_t child = 0;
  spec::MazeRecord record;
};

/// The heading and level of a child's nth sheet.
Decorations decorations_for(const spec::JobRequest& request, const spec::Child& child, int nth);

/// Chooses the job's mazes, child by child, and hands each to `use` at once, since a long job's
/// mazes need not all be in memory. Returns the job's seed.
std::uint64_t for_each_worksheet(const spec::JobRequest& request, const spec::Model& model,
                                 const JobContext& context,
                                 const std::function<void(Worksheet)>& use);

} // namespace mazespool::renderers
