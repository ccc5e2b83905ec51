# tactix_embed(TARGET FUNCTION BASE folder FILES file...)
# tactix_embed(TARGET FUNCTION BASE folder MADE_WITH file)
#
# Compiles the files, which may be generated, into TARGET. Including "embedded/FUNCTION.hpp" then
# gives tactix::embedded::FUNCTION(): a span of {name, data}, sorted by name, where the name is the
# file's path below BASE. The second form takes all that the folder holds once that file is made.

function(tactix_write_embedding function base paths source)
  list(SORT paths)
  set(blobs "")
  set(entries "")
  set(index 0)
  foreach(path IN LISTS paths)
    file(RELATIVE_PATH name ${base} ${path})
    set(symbol tactix_${function}_${index})
    string(APPEND blobs "TACTIX_BLOB(${symbol}, \"${path}\")\n")
    string(APPEND entries "        {\"${name}\", {${symbol}, ${symbol}_end}},\n")
    math(EXPR index "${index} + 1")
  endforeach()
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded.cpp.in ${source} @ONLY)
endfunction()

function(tactix_embed target function)
  cmake_parse_arguments(arg "" "BASE;MADE_WITH" "FILES" ${ARGN})
  set(root ${CMAKE_CURRENT_BINARY_DIR}/generated)
  set(stem ${root}/embedded/${function})
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded.hpp.in ${stem}.hpp @ONLY)

  set(paths ${arg_MADE_WITH})
  if(arg_MADE_WITH)
    add_custom_command(
      OUTPUT ${stem}.cpp
      COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DBASE=${arg_BASE} -DSOURCE=${stem}.cpp
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${arg_MADE_WITH}
      VERBATIM)
  else()
    foreach(file IN LISTS arg_FILES)
      cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY ${arg_BASE})
      list(APPEND paths ${file})
    endforeach()
    tactix_write_embedding(${function} ${arg_BASE} "${paths}" ${stem}.cpp)
  endif()
  set_source_files_properties(${stem}.cpp PROPERTIES OBJECT_DEPENDS "${paths}"
                              SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${stem}.cpp)
  target_include_directories(${target} PUBLIC ${root})
endfunction()

# The second form runs this file during the build.
if(CMAKE_SCRIPT_MODE_FILE)
  file(GLOB_RECURSE paths ${BASE}/*)
  tactix_write_embedding(${FUNCTION} ${BASE} "${paths}" ${SOURCE})
endif()
