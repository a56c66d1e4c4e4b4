#pragma once

#include "renderers/layout/layout.hpp"
#include "renderers/spec/plan.hpp"

#include <span>

/// What an office printer's pages have beside their mazes. `page` is the paper of a whole page.
namespace mazespool::renderers {

/// For the book with these sheets.
Placed cover(const Paper& page, const spec::JobPlan& plan, std::span<const spec::SheetPlan> sheets);

Placed page_number(const Paper& page, int number);

/// Dashed lines between the places on a page that are different children's.
Placed cut_marks(const Paper& page, const LaidOutPage& places,
                 std::span<const spec::SheetPlan> sheets);

/// The page that shows one piece of a poster, with lines to cut along and strips to glue on.
LaidOutPage poster_piece(const Paper& page, Placed whole, maze::Size pieces, maze::Tile piece);

} // namespace mazespool::renderers
