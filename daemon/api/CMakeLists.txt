add_library(mazespool_api
  autostart.cpp children.cpp client.cpp http.cpp json.cpp location.cpp timing.cpp)
target_link_libraries(mazespool_api PUBLIC mazespool_spec
                      PRIVATE Boost::headers nlohmann_json::nlohmann_json)
set_source_files_properties(client.cpp PROPERTIES
                            COMPILE_DEFINITIONS MAZESPOOL_VERSION="${PROJECT_VERSION}")
