add_subdirectory(spec)

add_library(mazespool_renderers
  backend.cpp choose.cpp draw_job.cpp export.cpp plan_job.cpp
  casio/backend.cpp casio/bands.cpp casio/commands.cpp casio/plot.cpp casio/test_page.cpp
  choice/chooser.cpp choice/fit.cpp choice/placer.cpp choice/silhouette.cpp choice/sizing.cpp
  choice/picture_mask.cpp choice/png_rows.cpp
  drawing/lettering.cpp drawing/paint.cpp
  escpos/backend.cpp escpos/bitmap.cpp escpos/commands.cpp escpos/fine.cpp escpos/raster.cpp
  escpos/receipt.cpp escpos/test_page.cpp
  layout/art.cpp layout/decorations.cpp layout/layout.cpp layout/maze_block.cpp layout/paper.cpp
  layout/sketch.cpp layout/walk_sheet.cpp
  page/backend.cpp page/document.cpp
  planner/matching.cpp planner/pen_graph.cpp planner/planner.cpp planner/point_index.cpp)
target_link_libraries(mazespool_renderers PUBLIC mazespool_spec PRIVATE mazespool_cairo PNG::PNG)
