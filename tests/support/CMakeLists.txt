find_package(Cups REQUIRED)

add_library(mazespool_test_support firmware.cpp grbl_firmware.cpp habits.cpp
            hpgl_firmware.cpp printer_core.cpp private_cups.cpp
            process.cpp raster_reader.cpp roll_check.cpp running_daemon.cpp scratch.cpp
            simulated_ipp_printer.cpp simulated_printer.cpp)
target_link_libraries(mazespool_test_support
                      PUBLIC mazespool_api mazespool_preview Threads::Threads PRIVATE Cups::Cups)
set_source_files_properties(process.cpp PROPERTIES
                            COMPILE_DEFINITIONS MAZESPOOL_PROGRAMS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
add_dependencies(mazespool_test_support mazespoold)
# They look at every dot of metres of paper, also in builds with a sanitizer.
set_source_files_properties(raster_reader.cpp roll_check.cpp PROPERTIES COMPILE_OPTIONS -O2)
