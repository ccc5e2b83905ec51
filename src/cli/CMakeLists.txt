# Each commands/NAME.cpp defines add_NAME_command; the list of them is generated.
file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)
set(declarations "")
set(calls "")
foreach(command IN LISTS commands)
  cmake_path(GET command STEM name)
  string(APPEND declarations "void add_${name}_command(App& app);\n")
  string(APPEND calls "    add_${name}_command(app);\n")
endforeach()
configure_file(all_commands.hpp.in generated/all_commands.hpp @ONLY)

file(GLOB libraries CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src
     ${PROJECT_SOURCE_DIR}/src/*/CMakeLists.txt)
list(TRANSFORM libraries REPLACE "(.*)/CMakeLists.txt" "tactix_\\1")
list(REMOVE_ITEM libraries tactix_cli)

find_package(CLI11 REQUIRED)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(tactix ${sources})
target_include_directories(tactix PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(tactix PRIVATE ${libraries} tactix_web
                      CLI11::CLI11 nlohmann_json::nlohmann_json)
# The sanitizers bring an allocator of their own.
if(NOT TACTIX_SANITIZE)
  find_library(TACTIX_MIMALLOC mimalloc REQUIRED)
  target_link_libraries(tactix PRIVATE -Wl,--push-state,--no-as-needed ${TACTIX_MIMALLOC} -Wl,--pop-state)
endif()
include(GNUInstallDirs)
file(RELATIVE_PATH starter ${CMAKE_INSTALL_FULL_BINDIR}
     ${CMAKE_INSTALL_FULL_DATADIR}/tactix/samples/starter.jsonl.zst)
target_compile_definitions(tactix PRIVATE TACTIX_VERSION="${PROJECT_VERSION}"
                           TACTIX_STARTER_FROM_PROGRAM="${starter}")

# CLI11 is slow to optimise, and runs once.
set_source_files_properties(app.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)
