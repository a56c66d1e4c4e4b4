add_executable(ports_test bluetooth_test.cpp ports_test.cpp)
target_link_libraries(ports_test PRIVATE mazespool_drivers mazespool_test_support
                      GTest::gmock GTest::gtest_main)
target_compile_options(ports_test PRIVATE -O0)
set_target_properties(ports_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(image ${PROJECT_BINARY_DIR}/vm)
add_test(NAME vm.image COMMAND ${here}/make-image ${image})
add_test(NAME vm.ports COMMAND ${here}/boot ${image} ${here}/ports-suite ${here}/radios
                               $<TARGET_FILE:ports_test> $<TARGET_FILE:daemon_test>)
add_test(NAME vm.service
         COMMAND sh -c [["$0"/boot "$1" "$0"/service-suite "$0"/service-checks "$0"/radios "$2"/mazespool_*.deb]]
                 ${here} ${image} ${PROJECT_BINARY_DIR})
set_tests_properties(vm.image PROPERTIES LABELS slow FIXTURES_SETUP vm)
set_tests_properties(vm.ports PROPERTIES LABELS slow FIXTURES_REQUIRED vm)
set_tests_properties(vm.service PROPERTIES LABELS slow FIXTURES_REQUIRED "vm;package")
