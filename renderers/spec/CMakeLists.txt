add_library(mazespool_spec class_list.cpp model.cpp request.cpp request_options.cpp)
target_link_libraries(mazespool_spec PUBLIC mazespool_maze PRIVATE Boost::headers)
