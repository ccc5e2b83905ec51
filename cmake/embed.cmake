# tactix_embed(TARGET FUNCTION BASE folder FILES file...)
#
# Compiles the files, which may be generated, into TARGET. Including "embedded/FUNCTION.hpp" then
# gives tactix::embedded::FUNCTION(): a span of {name, data}, sorted by name, where the name is the
# file's path below BASE.
function(tactix_embed target function)
  cmake_parse_arguments(arg "" "BASE" "FILES" ${ARGN})
  set(paths "")
  foreach(file IN LISTS arg_FILES)
    cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY ${arg_BASE})
    list(APPEND paths ${file})
  endforeach()
  list(SORT paths)

  set(blobs "")
  set(entries "")
  set(index 0)
  foreach(path IN LISTS paths)
    file(RELATIVE_PATH name ${arg_BASE} ${path})
    set(symbol tactix_${function}_${index})
    string(APPEND blobs "TACTIX_BLOB(${symbol}, \"${path}\")\n")
    string(APPEND entries "        {\"${name}\", {${symbol}, ${symbol}_end}},\n")
    math(EXPR index "${index} + 1")
  endforeach()

  set(root ${CMAKE_CURRENT_BINARY_DIR}/generated)
  set(stem ${root}/embedded/${function})
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded.hpp.in ${stem}.hpp @ONLY)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded.cpp.in ${stem}.cpp @ONLY)
  set_source_files_properties(${stem}.cpp PROPERTIES OBJECT_DEPENDS "${paths}"
                              SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${stem}.cpp)
  target_include_directories(${target} PUBLIC ${root})
endfunction()
