cmake_minimum_required(VERSION 3.25)
project(tactix VERSION 2.0.0 DESCRIPTION "Chess tactics miner, trainer and composer" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Boost is found by its own package files.
if(POLICY CMP0167)
  cmake_policy(SET CMP0167 NEW)
endif()

include(cmake/options.cmake)
include(cmake/library.cmake)
include(cmake/embed.cmake)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tl-expected REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

file(GLOB folders CONFIGURE_DEPENDS src/*/CMakeLists.txt web/CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

if(TACTIX_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
if(TACTIX_TESTS OR TACTIX_FUZZ)
  add_subdirectory(fuzz)
endif()

include(cmake/packaging.cmake)
