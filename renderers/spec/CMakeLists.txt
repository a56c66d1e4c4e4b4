add_library(mazespool_spec
  lists/ages.cpp lists/class_list.cpp lists/headings.cpp lists/report.cpp lists/rows.cpp
  block_glyph.cpp nearest_model.cpp receipt_printers.cpp
  children.cpp languages.cpp model.cpp model_options.cpp pagination.cpp pen_command.cpp
  plan.cpp plan_file.cpp plotters.cpp request.cpp request_options.cpp themes.cpp)
target_link_libraries(mazespool_spec PUBLIC mazespool_maze
                      PRIVATE Boost::headers nlohmann_json::nlohmann_json)
set_source_files_properties(languages.cpp PROPERTIES
                            COMPILE_DEFINITIONS MAZESPOOL_LINGUAS="${linguas}")
