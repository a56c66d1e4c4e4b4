add_library(mazespool_spec 
  class_list.cpp model.cpp option_table.cpp request.cpp request_options.cpp text.cpp)
target_link_libraries(mazespool_spec PUBLIC mazespool_maze fmt::fmt PRIVATE Boost::headers)
