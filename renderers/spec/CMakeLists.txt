add_library(mazespool_spec model.cpp option_table.cpp text.cpp)
target_link_libraries(mazespool_spec PUBLIC mazespool_maze fmt::fmt PRIVATE Boost::headers)
