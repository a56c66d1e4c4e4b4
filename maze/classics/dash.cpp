#include "maze/classics/dash.hpp"

#include "maze/random.hpp"

namespace mazespool::maze {

TileMap dash_field(Size size, std::uint64_t seed) {
  TileMap field(2 * size.height + 1, 2 * size.width + 2);
  const int last_column = field.width() - 1;
  const int last_row = field.height() - 1;
  // A narrow field needs all its rows, or the gaps would lie in a line.
  const bool narrow = size.width < kDashSize.width;
  const int highest_gap = narrow ? 1 : 3;
  const int lowest_gap = last_row - (narrow ? 1 : 2);
  field.start = {0, 1};
  field.finish = {last_column, last_row - 1};
  Random random(seed);
  for (int x = 0; x <= last_column; ++x) {
    for (int y = 0; y <= last_row; ++y) {
      field.set_wall({x, y}, x % 2 == 0 || y == 0 || y == last_row);
    }
    if (x % 2 == 0 && x > 0 && x < last_column) {
      field.set_wall({x, random.between(highest_gap, lowest_gap)}, false);
    }
  }
  field.set_wall(field.start, false);
  field.set_wall(field.finish, false);
  return field;
}

} // namespace mazespool::maze
