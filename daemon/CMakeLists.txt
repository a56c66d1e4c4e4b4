add_subdirectory(api)

find_package(SQLiteCpp REQUIRED)
pkg_check_modules(libsystemd REQUIRED IMPORTED_TARGET libsystemd)

file(GLOB_RECURSE page_files CONFIGURE_DEPENDS web/*.css web/*.html web/*.js web/*.png web/*.po
     web/*.svg)
add_custom_command(OUTPUT page_files.cpp
  COMMAND ${CMAKE_COMMAND} "-DFILES=${page_files}" -DDIRECTORY=${CMAKE_CURRENT_SOURCE_DIR}/web
          -DOUTPUT=page_files.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/server/embed_page.cmake
  DEPENDS ${page_files} server/embed_page.cmake VERBATIM)

add_library(mazespool_daemon
  children/children.cpp children/mentions.cpp
  printers/folder_delivery.cpp printers/paper_inquiry.cpp
  printers/port_delivery.cpp printers/printers.cpp
  printers/queue_delivery.cpp printers/remote_order.cpp
  printers/worker.cpp printers/worker_status.cpp printers/workers.cpp
  queue/admission.cpp queue/content.cpp queue/intake.cpp queue/job_changes.cpp queue/jobs.cpp
  queue/offers.cpp queue/previews.cpp queue/printing.cpp queue/reprint.cpp queue/transitions.cpp
  queue/view.cpp queue/work_slot.cpp
  schedules/calendar.cpp schedules/due_work.cpp schedules/edits.cpp schedules/nightly_sheets.cpp
  schedules/schedule_view.cpp schedules/schedules.cpp schedules/timekeeper.cpp
  server/call.cpp server/caller.cpp server/listeners.cpp server/problems.cpp server/repeats.cpp
  server/routes.cpp server/server.cpp server/web.cpp page_files.cpp
  store/child_table.cpp store/database.cpp store/first_format.cpp store/history.cpp
  store/job_table.cpp store/keyed_call_table.cpp store/migrations.cpp store/name_rule.cpp
  store/printer_table.cpp store/record_table.cpp store/rows.cpp store/schedule_table.cpp
  store/sheet_table.cpp store/spool.cpp store/spool_check.cpp)
target_link_libraries(mazespool_daemon
  PUBLIC mazespool_api mazespool_drivers mazespool_renderers mazespool_preview Threads::Threads
  PRIVATE Boost::headers nlohmann_json::nlohmann_json SQLiteCpp)
target_compile_definitions(mazespool_daemon PUBLIC MAZESPOOL_VERSION="${PROJECT_VERSION}")

add_executable(mazespoold main.cpp options.cpp serve.cpp)
target_link_libraries(mazespoold
  PRIVATE mazespool_daemon Boost::program_options PkgConfig::libsystemd)
add_dependencies(programs mazespoold)
install(TARGETS mazespoold)
install(FILES mazespoold.8 DESTINATION ${CMAKE_INSTALL_MANDIR}/man8)
