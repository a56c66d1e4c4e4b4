cmake_minimum_required(VERSION 3.25)
project(mazespool VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Maze spooler for receipt printers, pen plotters and office printers")

option(MAZESPOOL_TESTS "Build the tests" OFF)
option(MAZESPOOL_WERROR "Treat compiler warnings as errors" OFF)
set(MAZESPOOL_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

# Fused multiply-add would round differently on a Raspberry Pi, and a code must mean one maze.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow
                    -Wno-missing-field-initializers $<$<BOOL:${MAZESPOOL_WERROR}>:-Werror>)
# A new language, kind or event does not compile until each switch over it has its case.
add_compile_options(-Werror=switch)
# GCC 12 raises -Wrestrict falsely on std::string; -Wpsabi is a note about GCC 7 on Arm.
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-psabi>")
add_link_options(LINKER:--as-needed)
if(CMAKE_SIZEOF_VOID_P EQUAL 4)
  # The ARMv6 that Raspberry Pi OS builds for has no 64-bit atomic instructions.
  link_libraries(atomic)
  add_compile_definitions(_FILE_OFFSET_BITS=64)
endif()
if(MAZESPOOL_SANITIZE)
  add_compile_options(-fsanitize=${MAZESPOOL_SANITIZE} -fno-sanitize-recover=all -g1)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${MAZESPOOL_SANITIZE})
endif()
include_directories(${PROJECT_SOURCE_DIR})

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(PNG REQUIRED)
find_package(nlohmann_json REQUIRED)
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(ICU REQUIRED COMPONENTS i18n uc)
pkg_check_modules(pangocairo REQUIRED IMPORTED_TARGET pangocairo)

# What a user runs, without the tests.
add_custom_target(programs)

add_subdirectory(base)
add_subdirectory(maze)
add_subdirectory(renderers)
add_subdirectory(preview)
add_subdirectory(drivers)
add_subdirectory(daemon)
add_subdirectory(cli)
add_subdirectory(systemd)

if(MAZESPOOL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
