#include "renderers/choose.hpp"

#include "renderers/choice/worksheets.hpp"

namespace mazespool {
namespace {

Choice first_choice(const JobRequest& request, const Model& model, bool limited) {
  Chooser chooser(request, model, "", limited);
  const Wish wish{
      trimmings_for(request, request.children.empty() ? Child{} : request.children[0], 0)};
  const std::vector<Recipe>& given = request.maze.given;
  return given.empty() ? chooser.next(wish) : chooser.place(build(given[0]), wish.trimmings);
}

} // namespace

ChosenMaze choose_maze(const JobRequest& request, const std::optional<Model>& model) {
  if (model) {
    Choice choice = first_choice(request, *model, true);
    return {std::move(choice.puzzle), Millimetres(choice.cell)};
  }
  const Millimetres cell = request.cell.value_or(Millimetres(kUsualCell));
  try {
    return {first_choice(request, find_model("tm-t88v"), false).puzzle, cell};
  } catch (const Refusal&) {
    // Such as a level that is too much for a receipt.
    return {first_choice(request, find_model("a4"), false).puzzle, cell};
  }
}

} // namespace mazespool
