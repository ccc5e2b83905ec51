find_package(GTest REQUIRED)
include(GoogleTest)

add_executable(mock_engine EXCLUDE_FROM_ALL support/mock_engine.cpp)
target_link_libraries(mock_engine PRIVATE tactix_chess)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
list(FILTER support EXCLUDE REGEX mock_engine)
add_library(test_support STATIC EXCLUDE_FROM_ALL ${support})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC tactix_base tactix_chess GTest::gtest_main
                      nlohmann_json::nlohmann_json)
set_source_files_properties(support/paths.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";BUILD_DIR=\"${PROJECT_BINARY_DIR}\"")

# tests/NAME/*.cpp become NAME_tests, linked with src/NAME. A file tests/NAME/extra.cmake may add
# to ${target}. Tests that run the real binary make it a dependency.
add_custom_target(tests)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM sources REPLACE "/.*" "" OUTPUT_VARIABLE suites)
list(REMOVE_DUPLICATES suites)
foreach(suite IN LISTS suites)
  set(target ${suite}_tests)
  file(GLOB sources CONFIGURE_DEPENDS ${suite}/*.cpp)
  add_executable(${target} EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(${target} PRIVATE test_support)
  # Optimising tests takes longer than running them.
  target_compile_options(${target} PRIVATE -O0)
  if(TARGET tactix_${suite})
    target_link_libraries(${target} PRIVATE tactix_${suite})
  else()
    add_dependencies(${target} tactix)
  endif()
  add_dependencies(${target} mock_engine)
  add_dependencies(tests ${target})
  include(${CMAKE_CURRENT_SOURCE_DIR}/${suite}/extra.cmake OPTIONAL)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       TEST_PREFIX ${suite}/ PROPERTIES TIMEOUT 600)
endforeach()
