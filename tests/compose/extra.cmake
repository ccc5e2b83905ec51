# The tests run the kernels in every instruction set, and try all placements of small armies.
target_link_libraries(${target} PRIVATE PkgConfig::highway)
set_source_files_properties(compose/brute_force.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS -O2)
