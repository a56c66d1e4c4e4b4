# Only `play` needs it, but as shared libraries it would slow the start of every command that draws.
find_library(NCURSESW libncursesw.a REQUIRED)
find_library(TINFO libtinfo.a REQUIRED)
pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET libqrencode)
pkg_check_modules(pixbuf REQUIRED IMPORTED_TARGET gdk-pixbuf-2.0)
pkg_search_module(orcus REQUIRED IMPORTED_TARGET liborcus-0.17 liborcus-0.18 liborcus-0.20)
pkg_search_module(ixion REQUIRED IMPORTED_TARGET libixion-0.17 libixion-0.18 libixion-0.20)
# Its model's pkg-config file names a folder that Debian does not have.
string(REPLACE liborcus orcus-spreadsheet-model orcus_model ${orcus_MODULE_NAME})
string(REPLACE liborcus orcus-parser orcus_parser ${orcus_MODULE_NAME})

add_library(mazespool_cli
  console.cpp dispatch.cpp files.cpp help.cpp hints.cpp
  input_files.cpp invocation.cpp options.cpp parse.cpp
  queueing.cpp request.cpp
  commands/child.cpp commands/discover.cpp commands/jobs.cpp commands/print.cpp
  commands/printer.cpp commands/printers.cpp commands/schedule.cpp)
target_link_libraries(mazespool_cli PUBLIC mazespool_api PRIVATE Boost::program_options)

# Loading the C++ runtime would take a quarter of the time that it takes to queue a job.
add_library(mazespool_runtime OBJECT formatting.cpp)
target_compile_options(mazespool_runtime PRIVATE -fno-inline)
if(NOT MAZESPOOL_SANITIZE)
  target_link_options(mazespool_runtime INTERFACE -static-libstdc++ -static-libgcc
                      LINKER:--gc-sections)
endif()

add_executable(mazespool main.cpp)
target_link_libraries(mazespool PRIVATE mazespool_runtime mazespool_cli)

# The games without their terminal.
add_library(mazespool_games play/best_times.cpp play/game.cpp play/rules.cpp play/scenes.cpp)
target_link_libraries(mazespool_games PUBLIC mazespool_api)

add_executable(mazespool-draw
  draw/answer.cpp draw/display.cpp draw/export.cpp draw/file_names.cpp
  draw/json.cpp draw/main.cpp draw/models.cpp
  draw/preview.cpp draw/print_command.cpp draw/render.cpp draw/sheets.cpp draw/web.cpp
  completion/complete.cpp manual/manual.cpp play/match.cpp play/play.cpp play/screen.cpp)
target_link_libraries(mazespool-draw PRIVATE mazespool_cli mazespool_games mazespool_preview
                      mazespool_renderers nlohmann_json::nlohmann_json ${NCURSESW} ${TINFO}
                      PkgConfig::qrencode mazespool_runtime)

add_executable(mazespool-convert
  convert/main.cpp convert/pictures.cpp convert/text.cpp convert/xlsx.cpp)
target_link_libraries(mazespool-convert PRIVATE mazespool_cli mazespool_renderers ICU::uc
                      PkgConfig::orcus PkgConfig::ixion ${orcus_model} ${orcus_parser}
                      PkgConfig::pixbuf)

set_source_files_properties(main.cpp manual/manual.cpp PROPERTIES
                            COMPILE_DEFINITIONS MAZESPOOL_VERSION="${PROJECT_VERSION}")

add_custom_command(OUTPUT mazespool.1 COMMAND mazespool-draw --manual > mazespool.1
                   DEPENDS mazespool-draw)
add_custom_target(manual ALL DEPENDS mazespool.1)
add_dependencies(programs mazespool mazespool-draw mazespool-convert manual)

install(TARGETS mazespool mazespool-draw mazespool-convert)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/mazespool.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES completion/mazespool.bash RENAME mazespool
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES completion/_mazespool
        DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES completion/mazespool.fish
        DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
