add_test(NAME package COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${PROJECT_BINARY_DIR})
set_tests_properties(package PROPERTIES LABELS slow FIXTURES_SETUP package)
