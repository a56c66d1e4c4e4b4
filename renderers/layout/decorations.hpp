#pragma once

#include "renderers/layout/layout.hpp"
#include "renderers/spec/plan.hpp"

namespace mazespool::renderers {

/// What goes around the sheet's maze. A maze that no code can hold is labelled with the job's
/// number, unless that is 0.
Decorations decorations_of(const spec::JobPlan& plan, const spec::SheetPlan& sheet,
                           std::int64_t job_number = 0);

struct KeyStyle {
  /// As on a page with other answers.
  bool compact = false;
  /// Not where the answer is everyone's, or in the child's own book.
  bool names_child = true;
};

/// The same for the answer that follows the job's last maze.
Decorations answer_decorations_of(const spec::JobPlan& plan, const spec::SheetPlan& sheet,
                                  std::int64_t job_number, KeyStyle key);

} // namespace mazespool::renderers
