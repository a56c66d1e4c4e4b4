mazespool_test(preview_tests SOURCES bed_test.cpp drawing_test.cpp plot_test.cpp receipt_test.cpp
               LIBRARIES mazespool_preview mazespool_cairo)
