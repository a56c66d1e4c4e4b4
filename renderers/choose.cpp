#include "renderers/choose.hpp"

#include "renderers/built_mazes.hpp"
#include "renderers/choice/placer.hpp"
#include "renderers/layout/decorations.hpp"
#include "renderers/plan_job.hpp"

namespace mazespool::renderers {
namespace {

maze::Recipe for_no_paper(const spec::JobRequest& request) {
  try {
    return plan_unbounded_maze(request, spec::find_model("tm-t88v"));
  } catch (const Refusal&) {
    // Such as a level that is too much for a receipt.
    return plan_unbounded_maze(request, spec::find_model("a4"));
  }
}

} // namespace

ChosenMaze choose_maze(const spec::JobRequest& request, const std::optional<spec::Model>& model) {
  if (!model) {
    return {built(for_no_paper(request)), request.format.cell.value_or(Millimetres(kUsualCell))};
  }
  const spec::JobPlan plan = plan_job(request, *model, {.seed = seed_for(request)});
  const spec::SheetPlan& sheet = plan.sheets.front();
  const Placement placement =
      Placer(plan.format, *model, "").place(sheet.recipe, decorations_of(plan, sheet));
  return {built(sheet.recipe), Millimetres(placement.cell)};
}

} // namespace mazespool::renderers
