add_library(mazespool_maze INTERFACE)
