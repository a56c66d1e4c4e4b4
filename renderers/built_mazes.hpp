#pragma once

#include "maze/puzzle.hpp"

namespace mazespool::renderers {

/// maze::build(), which remembers the thread's latest designed mazes. A job builds each to judge
/// it, to draw it and to answer it, and designing is most of a book's time.
maze::Puzzle built(const maze::Recipe& recipe);

} // namespace mazespool::renderers
