#include "maze/code.hpp"
#include "maze/puzzle.hpp"
#include "maze/tile_file.hpp"
#include "tests/fuzz/fuzz.hpp"

void mazespool::fuzz(std::string_view input) {
  const Recipe recipe = recipe_for_tiles(parse_tiles(input));
  const Puzzle puzzle = build(recipe);
  const TileMap tiles = tiles_of(puzzle);
  require(route_tiles(puzzle).back() == tiles.finish, "a maze that is accepted can be solved");
  require(tiles_of(build(parse_code(full_code(recipe)))) == tiles, "its long code rebuilds it");
}
