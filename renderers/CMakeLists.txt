file(STRINGS translations/LINGUAS linguas)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS translations/LINGUAS)
add_subdirectory(spec)

# The pen's letters are built in, so that the programs need no file for them.
find_file(HERSHEY_SIMPLEX futural.jhf PATHS /usr/share/hershey-fonts REQUIRED)
file(READ ${HERSHEY_SIMPLEX} hershey_simplex)
configure_file(drawing/hershey.cpp.in hershey.cpp @ONLY)

find_package(Freetype REQUIRED)
find_file(SYMBOLA NAMES Symbola_hint.ttf Symbola.ttf PATHS /usr/share/fonts/truetype/ancient-scripts
          REQUIRED)
set_source_files_properties(drawing/symbola.cpp PROPERTIES
                            COMPILE_DEFINITIONS MAZESPOOL_SYMBOLA="${SYMBOLA}")

pkg_check_modules(harfbuzz REQUIRED IMPORTED_TARGET harfbuzz)
find_file(NOTO_EMOJI NotoColorEmoji.ttf PATHS /usr/share/fonts/truetype/noto REQUIRED)
set_source_files_properties(drawing/noto_emoji.cpp PROPERTIES
                            COMPILE_DEFINITIONS MAZESPOOL_NOTO_EMOJI="${NOTO_EMOJI}")

# The catalogues are built in too.
find_program(MSGFMT msgfmt REQUIRED)
find_program(MSGATTRIB msgattrib REQUIRED)
separate_arguments(linguas)
list(TRANSFORM linguas REPLACE ".+" "translations/\\0.po" OUTPUT_VARIABLE catalogues)
add_custom_command(OUTPUT catalogues.cpp
  COMMAND ${CMAKE_COMMAND} "-DLINGUAS=${linguas}" -DMSGFMT=${MSGFMT} -DMSGATTRIB=${MSGATTRIB}
          -DOUTPUT=catalogues.cpp -DDIRECTORY=${CMAKE_CURRENT_SOURCE_DIR}/translations
          -P ${CMAKE_CURRENT_SOURCE_DIR}/translations/embed_catalogues.cmake
  DEPENDS ${catalogues} translations/embed_catalogues.cmake VERBATIM)

# And so are the ways to write a date.
add_executable(write_date_forms translations/write_date_forms.cpp)
set_target_properties(write_date_forms PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
target_link_libraries(write_date_forms PRIVATE fmt::fmt ICU::i18n ICU::uc)
add_custom_command(OUTPUT date_forms.cpp COMMAND write_date_forms date_forms.cpp en ${linguas}
                   DEPENDS write_date_forms translations/LINGUAS VERBATIM)

add_library(mazespool_renderers
  backend.cpp built_mazes.cpp choose.cpp compositor.cpp draw_job.cpp export.cpp plan_job.cpp
  casio/backend.cpp casio/bands.cpp casio/commands.cpp casio/plot.cpp
  gcode/backend.cpp hpgl/backend.cpp
  pen/captions.cpp pen/moves.cpp pen/plot.cpp pen/stroke_svg.cpp pen/test_plot.cpp
  choice/chooser.cpp choice/fit.cpp choice/levels.cpp choice/outlines.cpp choice/placer.cpp
  choice/picture_mask.cpp choice/png_rows.cpp choice/silhouette.cpp choice/islands.cpp choice/sizing.cpp
  choice/surprise.cpp choice/theme_choice.cpp
  drawing/emoji.cpp drawing/noto_emoji.cpp drawing/pen_pictures.cpp drawing/symbola.cpp
  drawing/hatch.cpp drawing/lettering.cpp drawing/letters.cpp drawing/paint.cpp
  drawing/pen_letters.cpp drawing/sketch.cpp ${CMAKE_CURRENT_BINARY_DIR}/hershey.cpp
  escpos/backend.cpp escpos/bitmap.cpp escpos/commands.cpp escpos/fine.cpp escpos/raster.cpp
  escpos/line_art.cpp escpos/receipt.cpp escpos/test_page.cpp
  layout/art.cpp layout/decorations.cpp layout/door_strip.cpp layout/label.cpp layout/layout.cpp
  layout/maze_block.cpp layout/paper.cpp layout/quest_art.cpp layout/route_art.cpp
  layout/page_furniture.cpp layout/scenery.cpp layout/theme_picture.cpp layout/walk_sheet.cpp
  page/backend.cpp page/document.cpp page/pixels.cpp
  planner/chains.cpp planner/matching.cpp planner/pen_graph.cpp planner/planner.cpp
  planner/neighbours.cpp planner/point_index.cpp planner/splicer.cpp planner/tour.cpp
  translations/words.cpp catalogues.cpp date_forms.cpp)
target_link_libraries(mazespool_renderers PUBLIC mazespool_spec
                      PRIVATE mazespool_cairo Freetype::Freetype PkgConfig::harfbuzz PNG::PNG
                              Boost::headers)
