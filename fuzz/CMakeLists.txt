# With TACTIX_FUZZ, which scripts/fuzz sets, fuzz_NAME is a libFuzzer program. Otherwise it is only
# compiled, with the tests, so that it keeps up with the code that it calls.
function(tactix_fuzz_target name library)
  if(TACTIX_FUZZ)
    add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${name}.cpp entry.cpp)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT EXCLUDE_FROM_ALL ${name}.cpp)
    target_compile_options(fuzz_${name} PRIVATE -O0)
    add_dependencies(tests fuzz_${name})
  endif()
  target_link_libraries(fuzz_${name} PRIVATE tactix_${library} tactix_base)
endfunction()

tactix_fuzz_target(pgn pgn)
tactix_fuzz_target(fen chess)
tactix_fuzz_target(san chess)
tactix_fuzz_target(csv exercises)
tactix_fuzz_target(uci uci)
