# The virtual devices need no drawing library.
add_library(mazespool_virtual_devices
            bed.cpp bitmap.cpp box_characters.cpp receipt.cpp
            casio/commands.cpp casio/figures.cpp casio/parameters.cpp casio/plotter.cpp
            casio/reader.cpp gcode/reader.cpp hpgl/reader.cpp hpgl/syntax.cpp
            escpos/code_page.cpp escpos/commands.cpp escpos/mechanism.cpp escpos/pictures.cpp
            escpos/printer.cpp)
target_link_libraries(mazespool_virtual_devices PUBLIC mazespool_spec PRIVATE Boost::headers)

add_library(mazespool_preview inspect.cpp interpreters.cpp preview.cpp terminal.cpp
            draw/page.cpp draw/plot_pages.cpp draw/receipt_pages.cpp)
target_link_libraries(mazespool_preview PUBLIC mazespool_virtual_devices
                      PRIVATE mazespool_cairo Boost::headers)
