find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# mazespool_test(NAME SOURCES ... LIBRARIES ... [LABEL label])
function(mazespool_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" LABEL "SOURCES;LIBRARIES")
  if(NOT arg_LABEL)
    set(arg_LABEL ${name})
  endif()
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} GTest::gmock GTest::gtest_main)
  target_compile_definitions(${name} PRIVATE MAZESPOOL_RELEASED="${PROJECT_SOURCE_DIR}/tests/released")
  # Optimizing test bodies triples their build time and gains nothing.
  target_compile_options(${name} PRIVATE -O0)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST
                       PROPERTIES LABELS ${arg_LABEL} TIMEOUT 600 ENVIRONMENT RC_PARAMS=seed=1)
endfunction()
add_subdirectory(support)
add_subdirectory(maze)
add_subdirectory(renderers)
add_subdirectory(drivers)
add_subdirectory(daemon)
add_subdirectory(package)
add_subdirectory(vm)
add_subdirectory(bench)
add_subdirectory(preview)
add_subdirectory(cli)
add_subdirectory(e2e)
add_subdirectory(fuzz)

add_test(NAME includes.RefusesOneAgainstTheArrows COMMAND sh -c [[
  mkdir -p arrows/maze && cd arrows && echo '#include "drivers/port.hpp"' >maze/wrong.cpp &&
  ! "$0" maze/wrong.cpp && echo '#include "base/text.hpp"' >maze/right.cpp && "$0" maze/right.cpp
]] ${PROJECT_SOURCE_DIR}/scripts/check-includes)
