#include "maze/code.hpp"
#include "maze/puzzle.hpp"
#include "maze/tile_file.hpp"
#include "tests/fuzz/fuzz.hpp"

void mazespool::fuzz(std::string_view input) {
  const maze::Recipe recipe = maze::recipe_for_tiles(maze::parse_tiles(input));
  const maze::Puzzle puzzle = maze::build(recipe);
  const maze::TileMap tiles = maze::tiles_of(puzzle);
  require(route_tiles(puzzle).back() == tiles.finish, "a maze that is accepted can be solved");
  require(maze::tiles_of(maze::build(maze::parse_code(full_code(recipe)))) == tiles,
          "its long code rebuilds it");
}
