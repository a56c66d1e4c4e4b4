find_library(CCTZ_LIBRARY cctz REQUIRED)

add_library(mazespool_base
  dates.cpp gcode.cpp geometry.cpp log.cpp option_table.cpp shell_word.cpp text.cpp
  thread_pool.cpp zone.cpp)
target_link_libraries(mazespool_base PUBLIC fmt::fmt
                      PRIVATE Boost::headers ${CCTZ_LIBRARY} Threads::Threads)

add_library(mazespool_cairo cairo/bands.cpp cairo/canvas.cpp cairo/png.cpp
            cairo/quick_compression.cpp)
target_link_libraries(mazespool_cairo PUBLIC mazespool_base PkgConfig::pangocairo PRIVATE PNG::PNG)
# Only cairo calls it, so the linker would leave it out.
target_link_options(mazespool_cairo INTERFACE LINKER:--undefined=deflateInit_)
