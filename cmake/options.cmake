# Build settings, and the compiler flags that follow from them.
option(TACTIX_TESTS "Configure the tests and benchmarks" OFF)
option(TACTIX_FUZZ "Link the fuzz targets with libFuzzer" OFF)
option(TACTIX_WERROR "Treat warnings as errors" OFF)
set(TACTIX_SANITIZE "" CACHE STRING "Sanitizers, as -fsanitize takes them")
set(TACTIX_OPTIMISE "" CACHE STRING "Folders of src to optimise lightly in an unoptimised build")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

# A folder is one translation unit: parsing the libraries' headers once makes a full build several
# times faster.
option(CMAKE_UNITY_BUILD "Compile each folder as one translation unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)
if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER "")
endif()
find_program(TACTIX_MOLD mold)
if(TACTIX_MOLD AND NOT TACTIX_SANITIZE)
  add_link_options(-fuse-ld=mold)
endif()

# Designated initialisers leave fields out on purpose. g++ 12 reports overlaps and overflows that
# are not there in inlined std::string code, mistakes how Asio frees a coroutine, and counts a unity
# build's sources as headers.
add_compile_options(-Wall -Wextra -Wshadow=local -Wno-missing-field-initializers
                    -Wno-restrict -Wno-stringop-overflow -Wno-maybe-uninitialized
                    -Wno-mismatched-new-delete -Wno-subobject-linkage -ffp-contract=off)
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set_property(DIRECTORY PROPERTY COMPILE_OPTIONS
               -Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
endif()
if(TACTIX_WERROR)
  add_compile_options(-Werror)
endif()
if(TACTIX_SANITIZE)
  add_compile_options(-fsanitize=${TACTIX_SANITIZE} -fno-sanitize-recover=all -g1
                      -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${TACTIX_SANITIZE})
endif()
