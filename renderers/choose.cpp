#include "renderers/choose.hpp"

#include "renderers/choice/worksheets.hpp"

namespace mazespool::renderers {
namespace {

Choice first_choice(const spec::JobRequest& request, const spec::Model& model, bool limited) {
  Chooser chooser(request, model, "", limited);
  const SheetNeeds needs{
      decorations_for(request, request.children.empty() ? spec::Child{} : request.children[0], 0)};
  const std::vector<maze::Recipe>& given = request.maze.given;
  return given.empty() ? chooser.next(needs) : chooser.place(build(given[0]), needs.decorations);
}

} // namespace

ChosenMaze choose_maze(const spec::JobRequest& request, const std::optional<spec::Model>& model) {
  if (model) {
    Choice choice = first_choice(request, *model, true);
    return {std::move(choice.puzzle), Millimetres(choice.cell)};
  }
  const Millimetres cell = request.cell.value_or(Millimetres(kUsualCell));
  try {
    return {first_choice(request, spec::find_model("tm-t88v"), false).puzzle, cell};
  } catch (const Refusal&) {
    // Such as a level that is too much for a receipt.
    return {first_choice(request, spec::find_model("a4"), false).puzzle, cell};
  }
}

} // namespace mazespool::renderers
