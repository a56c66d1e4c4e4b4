mazespool_test(renderer_tests
  SOURCES level_test.cpp page_test.cpp planner_test.cpp plot_test.cpp receipt_test.cpp
          rendering.cpp request_test.cpp worksheet_test.cpp
  LIBRARIES mazespool_renderers mazespool_interpreters PkgConfig::pangocairo)
