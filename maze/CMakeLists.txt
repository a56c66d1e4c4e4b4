add_library(mazespool_maze
  answer.cpp carve.cpp carve_rows.cpp clearings.cpp code.cpp difficulty.cpp doors.cpp figure.cpp
  kinds.cpp mask.cpp puzzle.cpp quests.cpp recipe.cpp rework.cpp solve.cpp sums.cpp
  surroundings.cpp tile_file.cpp tile_map.cpp woven.cpp
  import/blocks.cpp import/drawing.cpp import/marks.cpp import/tile_parser.cpp
  classics/arcade.cpp classics/dash.cpp classics/walk.cpp
  codes/digits.cpp codes/format_1.cpp codes/format_2.cpp
  design/branches.cpp design/design.cpp design/draft.cpp design/ground.cpp
  grids/circle_grid.cpp)
target_link_libraries(mazespool_maze PUBLIC mazespool_base PRIVATE Boost::headers)
# Their loops over every cell are worth vectorizing, which GCC's -O2 does not try.
set_source_files_properties(mask.cpp puzzle.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
