find_package(PNG REQUIRED)

# The interpreters need no drawing library.
add_library(mazespool_interpreters
            bitmap.cpp box_characters.cpp inspect.cpp plot.cpp receipt.cpp
            casio/commands.cpp casio/figures.cpp casio/parameters.cpp casio/plotter.cpp
            escpos/code_page.cpp escpos/commands.cpp escpos/mechanism.cpp escpos/pictures.cpp
            escpos/printer.cpp)
target_link_libraries(mazespool_interpreters PUBLIC mazespool_spec PRIVATE Boost::headers)

add_library(mazespool_preview preview.cpp terminal.cpp
            draw/piece.cpp draw/plot_pieces.cpp draw/png.cpp draw/receipt_pieces.cpp)
target_link_libraries(mazespool_preview PUBLIC mazespool_interpreters
                      PRIVATE PkgConfig::pangocairo PNG::PNG Boost::headers)
