find_package(benchmark REQUIRED)
find_path(LEMON_INCLUDE_DIR lemon/matching.h REQUIRED)
find_library(LEMON_LIBRARY lemon REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# LEMON uses parts of std::allocator that C++20 removed.
add_library(exact_matching exact_matching.cpp)
set_target_properties(exact_matching PROPERTIES CXX_STANDARD 17)
target_link_libraries(exact_matching PRIVATE ${LEMON_LIBRARY})

add_library(plot_floor plot_floor.cpp)
target_link_libraries(plot_floor PRIVATE exact_matching rendering mazespool_preview)

add_executable(paper_bench paper_bench.cpp)
target_link_libraries(paper_bench PRIVATE exact_matching plot_floor rendering mazespool_preview)

add_executable(render_bench render_bench.cpp)
target_link_libraries(render_bench PRIVATE rendering mazespool_preview benchmark::benchmark)

add_executable(spooler_bench spooler_bench.cpp)
target_link_libraries(spooler_bench PRIVATE mazespool_test_support)
add_dependencies(spooler_bench mazespool)

add_executable(commands_bench commands_bench.cpp)
target_link_libraries(commands_bench PRIVATE mazespool_test_support)
