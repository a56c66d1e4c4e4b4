add_library(rendering rendering.cpp)
target_link_libraries(rendering PUBLIC mazespool_renderers)

mazespool_test(renderer_tests
  SOURCES class_list_test.cpp level_test.cpp looks_test.cpp mask_test.cpp page_test.cpp
          plan_test.cpp planner_test.cpp
          plot_test.cpp receipt_test.cpp request_test.cpp surprise_test.cpp words_test.cpp
          worksheet_test.cpp
  LIBRARIES rendering mazespool_preview mazespool_cairo)

add_test(NAME translations.HaveEverySentence
         COMMAND ${PROJECT_SOURCE_DIR}/scripts/translations --check)
