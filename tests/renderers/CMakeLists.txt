add_library(rendering plotted_lines.cpp rendering.cpp)
target_link_libraries(rendering PUBLIC mazespool_renderers)

mazespool_test(renderer_tests
  SOURCES bed_plot_test.cpp class_list_test.cpp level_test.cpp looks_test.cpp mask_test.cpp page_test.cpp
          plan_test.cpp planner_test.cpp
          plot_test.cpp receipt_models_test.cpp receipt_reading.cpp
          receipt_test.cpp request_test.cpp surprise_test.cpp words_test.cpp
          worksheet_test.cpp
  LIBRARIES rendering plot_floor mazespool_preview mazespool_cairo mazespool_test_support
            ICU::i18n ICU::uc)

add_test(NAME translations.HaveEverySentence
         COMMAND ${PROJECT_SOURCE_DIR}/scripts/translations --check)

# It looks at every dot of each model's paper.
set_source_files_properties(receipt_reading.cpp PROPERTIES COMPILE_OPTIONS -O2)
