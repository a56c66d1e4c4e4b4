add_library(test_shell shell.cpp)
target_link_libraries(test_shell PUBLIC mazespool_test_support GTest::gmock)
target_compile_definitions(test_shell PUBLIC MAZESPOOL_SOURCE="${PROJECT_SOURCE_DIR}")
target_compile_options(test_shell PRIVATE -O0)
add_dependencies(test_shell programs)

mazespool_test(e2e_tests
               SOURCES drawing_test.cpp family_test.cpp guessing_test.cpp help_test.cpp play_test.cpp printing_test.cpp
               LIBRARIES test_shell)
mazespool_test(limit_tests SOURCES limits_test.cpp LIBRARIES test_shell mazespool_cairo
               LABEL slow)
