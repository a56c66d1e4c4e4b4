add_library(fault_campaign_rounds campaign.cpp)
target_link_libraries(fault_campaign_rounds PUBLIC mazespool_test_support)

add_executable(fault_campaign campaign_main.cpp)
target_link_libraries(fault_campaign PRIVATE fault_campaign_rounds)
set_target_properties(fault_campaign PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

mazespool_test(daemon_test
  SOURCES access_test.cpp damage_test.cpp disk_test.cpp driverless_test.cpp family_test.cpp
          jobs_test.cpp page_calls_test.cpp plans_test.cpp queue_test.cpp repeats_test.cpp
          recovery_test.cpp schedule_test.cpp server_test.cpp transitions_test.cpp upgrade_test.cpp
          work_slot_test.cpp
  LIBRARIES fault_campaign_rounds mazespool_cairo mazespool_daemon SQLiteCpp LABEL daemon)

mazespool_test(years_test SOURCES years_test.cpp
               LIBRARIES mazespool_daemon mazespool_test_support LABEL slow)
mazespool_test(memory_test SOURCES memory_test.cpp
               LIBRARIES mazespool_cairo mazespool_test_support LABEL slow)

add_test(NAME api.DocumentsEachField WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND sh -c [[
  fields=$(grep -v define daemon/api/fields.hpp | grep -oP 'FIELD\(\K\w+') &&
  for field in $fields; do grep -qF "\`$field\`" docs/api.md || { echo "$field is missing"; exit 1; }; done
]])
