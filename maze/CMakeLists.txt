add_library(mazespool_maze
  carve.cpp carve_rows.cpp code.cpp doors.cpp figure.cpp kinds.cpp mask.cpp puzzle.cpp
  recipe.cpp rework.cpp solve.cpp tile_file.cpp tile_map.cpp tile_parser.cpp
  classics/arcade.cpp classics/dash.cpp classics/walk.cpp grids/circle_grid.cpp)
target_link_libraries(mazespool_maze PUBLIC mazespool_base PRIVATE Boost::headers)
