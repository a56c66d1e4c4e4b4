mazespool_test(maze_tests
  SOURCES classics_test.cpp code_test.cpp design_test.cpp generation_test.cpp quest_test.cpp
          tile_file_test.cpp
  LIBRARIES mazespool_maze rapidcheck)
