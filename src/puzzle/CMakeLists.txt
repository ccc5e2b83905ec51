tactix_library(puzzle USES chess PRIVATE PkgConfig::sodium)
tactix_embed(tactix_puzzle difficulty_models BASE ${CMAKE_CURRENT_SOURCE_DIR}/difficulty
             FILES appeal.trees rating.trees)

# A LineStep is a view of a line, but g++ takes a reference into a temporary one to dangle.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  target_compile_options(tactix_puzzle PRIVATE -Wno-dangling-reference)
endif()
