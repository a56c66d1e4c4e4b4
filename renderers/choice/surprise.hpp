#pragma once

#include "renderers/choice/chooser.hpp"

/// --surprise. A maze's form is all that a child sees at a glance: its kind, shape, outline,
/// bridges, quest and doors.
namespace mazespool::renderers {

/// In words, as children's records keep it.
std::string form_of(const maze::Recipe& recipe);

struct FormWishes {
  /// 0 suits anyone.
  int level = 0;
  /// The one that goes with the sheet's theme.
  maze::Mask outline = maze::Mask::none;
  bool has_word = false;
  /// The theme's pictures must show.
  bool needs_doors = false;
  /// From form_of(); empty if there was none.
  std::string last_form;
};

/// A maze in a form that the request leaves open, that suits the child and the paper, and that is
/// as unlike the last as they allow. Throws Refusal only if the request itself cannot be met.
Choice surprise_maze(const spec::MazeRequest& request, Chooser& chooser, SheetNeeds needs,
                     const FormWishes& wishes, maze::Random& random);

/// For a birthday: a maze in the shape of the age, if the request and the paper allow that.
std::optional<Choice> numeral_maze(spec::JobRequest request, const Placer& placer,
                                   const SheetNeeds& needs, int age, maze::Random& random);

} // namespace mazespool::renderers
