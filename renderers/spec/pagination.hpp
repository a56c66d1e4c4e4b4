#pragma once

#include "renderers/spec/request.hpp"

namespace mazespool::spec {

/// A page, a receipt or a plot.
struct Page {
  enum class Role { puzzles, answers, cover, blank };

  Role role = Role::puzzles;
  /// Its mazes, by their places among the job's. A cover has those of its book.
  int first = 0;
  int count = 0;
  /// As a book shows it; 0 for none.
  int number = 0;
  /// Which piece of a poster it is.
  maze::Tile piece;
};

/// What goes on each page of one copy. The amount must be within kMostSheets.
std::vector<Page> paginate(const Amount& amount, const Model& model);

/// On an office printer the answers are small, six to a page.
SheetFormat answer_format(SheetFormat format, const Model& model);

/// The model with its paper turned as the format has it. Throws Refusal if the format asks for what
/// only office printers do.
Model turned_for(const SheetFormat& format, Model model);

} // namespace mazespool::spec
