# tactix_library(NAME [USES folder...] [PUBLIC target...] [PRIVATE target...])
#
# Makes the target tactix_NAME from every .cpp file in and under the current folder. USES names the
# other folders of src that it may include; scripts/check-includes holds it to that.
function(tactix_library name)
  cmake_parse_arguments(arg "" "" "USES;PUBLIC;PRIVATE" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  file(GLOB modes CONFIGURE_DEPENDS modes/*.cpp)
  list(REMOVE_ITEM sources ${modes} "")
  list(TRANSFORM arg_USES PREPEND tactix_)
  add_library(tactix_${name} STATIC ${sources})
  target_include_directories(tactix_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(tactix_${name}
                        PUBLIC fmt::fmt tl::expected ${arg_USES} ${arg_PUBLIC}
                        PRIVATE ${arg_PRIVATE})
  # A mode's file adds the mode as the program starts, and nothing calls into it. From an archive
  # the linker would leave it out.
  if(modes)
    add_library(tactix_${name}_modes OBJECT ${modes})
    target_link_libraries(tactix_${name}_modes PRIVATE fmt::fmt tl::expected ${arg_USES}
                          ${arg_PUBLIC} ${arg_PRIVATE})
    target_link_libraries(tactix_${name} INTERFACE $<TARGET_OBJECTS:tactix_${name}_modes>)
    add_dependencies(tactix_${name} tactix_${name}_modes)
  endif()
  if(name IN_LIST TACTIX_OPTIMISE)
    target_compile_options(tactix_${name} PRIVATE -Og)
  endif()
endfunction()
