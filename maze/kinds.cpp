#include "maze/kinds.hpp"

#include "maze/classics/arcade.hpp"
#include "maze/classics/dash.hpp"

#include <algorithm>

namespace mazespool::maze {
namespace {

constexpr KindTraits kOrdinary{};

constexpr KindTraits kArcade{
    .smallest = kArcadeSize,
    .usual = kArcadeSize,
    .one_size = true,
    .cells_at_level = [](int, int) { return kArcadeSize.width * kArcadeSize.height; },
    .free_form = false,
    .make_tiles = [](const Recipe& recipe) { return arcade_map(recipe.seed); },
    .dots = arcade_dots,
    .big_dots = arcade_big_dots,
    .task = translatable("Eat the 4 big dots, from S to E."),
    .has_doors = false,
    .hollow_walls = true};

int dash_cells(int /*level*/, int ordinary) {
  return std::min(ordinary, kDashSize.width * kDashSize.height);
}

TileMap dash_tiles(const Recipe& recipe) {
  return dash_field(recipe.size, recipe.seed).transposed();
}

constexpr KindTraits kDash{.smallest = Size{3, 3},
                           .usual = kDashSize,
                           .cells_at_level = dash_cells,
                           .free_form = false,
                           .make_tiles = dash_tiles,
                           .played_sideways = true};

int walk_cells(int level, int /*ordinary*/) {
  const int side = 5 + (level - 1) / 3;
  return side * side;
}

constexpr KindTraits kWalk{.smallest = Size{3, 3},
                           .usual = Size{5, 5},
                           .equal_sides = true,
                           .cells_at_level = walk_cells,
                           .free_form = false,
                           .heading = translatable("Where am I?"),
                           .task = translatable("Which arrow sees each picture?"),
                           .has_doors = false,
                           .has_quiz = true};

} // namespace

const KindTraits& traits_of(Kind kind) {
  switch (kind) {
  case Kind::maze:
    return kOrdinary;
  case Kind::arcade:
    return kArcade;
  case Kind::dash:
    return kDash;
  case Kind::walk:
    return kWalk;
  }
  no_such_case();
}

} // namespace mazespool::maze
