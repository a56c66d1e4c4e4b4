#pragma once

#include "renderers/choice/placer.hpp"
#include "renderers/draw_job.hpp"
#include "renderers/spec/pagination.hpp"

#include <span>

namespace mazespool::renderers {

/// Puts a plan's mazes on one model's paper. Its methods throw Refusal.
class Compositor {
public:
  Compositor(const spec::JobPlan& plan, const spec::Model& model, const DrawOptions& options);

  [[nodiscard]] std::span<const spec::Page> pages(PageRange range) const;
  /// The mazes that the page shows.
  [[nodiscard]] std::span<const spec::SheetPlan> sheets_on(const spec::Page& page) const;

  [[nodiscard]] std::pair<Placement, Decorations> place(const spec::SheetPlan& sheet,
                                                        const spec::Page& page) const;
  [[nodiscard]] LaidOutPage compose(const spec::Page& page) const;

private:
  [[nodiscard]] LaidOutPage places_on(const spec::Page& page) const;
  [[nodiscard]] Paper whole_page() const;

  const spec::JobPlan& plan_;
  spec::Model model_;
  std::int64_t job_number_;
  spec::SheetFormat answer_format_;
  Placer mazes_;
  Placer answers_;
  bool key_names_children_;
  std::vector<spec::Page> pages_;
};

} // namespace mazespool::renderers
