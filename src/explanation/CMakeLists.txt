tactix_library(explanation USES judge)

# A LineStep is a view of a line, but g++ takes a reference into a temporary one to dangle.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  target_compile_options(tactix_explanation PRIVATE -Wno-dangling-reference)
endif()
