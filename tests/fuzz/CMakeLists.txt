# scripts/fuzz builds these with clang. Elsewhere they are only in the compile database, for the linter.
function(mazespool_fuzzer name)
  add_executable(fuzz-${name} EXCLUDE_FROM_ALL ${name}.cpp)
  target_link_libraries(fuzz-${name} PRIVATE fuzz_entry ${ARGN})
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
endfunction()

add_library(fuzz_entry OBJECT EXCLUDE_FROM_ALL entry.cpp)

mazespool_fuzzer(casio mazespool_preview)
mazespool_fuzzer(codes mazespool_maze)
mazespool_fuzzer(devices mazespool_drivers mazespool_spec)
mazespool_fuzzer(escpos mazespool_preview)
mazespool_fuzzer(http mazespool_api)
mazespool_fuzzer(offers mazespool_drivers)
mazespool_fuzzer(replies mazespool_drivers)
mazespool_fuzzer(requests mazespool_api)
mazespool_fuzzer(tiles mazespool_maze)
mazespool_fuzzer(timing mazespool_api)
