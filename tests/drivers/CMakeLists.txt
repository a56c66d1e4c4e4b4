add_library(drivers_workbench links.cpp workbench.cpp)
target_link_libraries(drivers_workbench PUBLIC mazespool_drivers mazespool_test_support)

mazespool_test(drivers_test SOURCES address_test.cpp bluetooth_test.cpp
               replies_test.cpp serial_test.cpp session_test.cpp
               LIBRARIES drivers_workbench LABEL daemon)

# A program of its own, since it replaces libusb.
mazespool_test(usb_test SOURCES fake_libusb.cpp usb_test.cpp
               LIBRARIES drivers_workbench LABEL daemon)
target_include_directories(usb_test SYSTEM PRIVATE ${libusb_INCLUDE_DIRS})

mazespool_test(plotter_test SOURCES plotter_bench.cpp plotter_test.cpp
               LIBRARIES mazespool_drivers mazespool_test_support rendering)
