pkg_check_modules(cbc REQUIRED IMPORTED_TARGET cbc)
pkg_check_modules(highway REQUIRED IMPORTED_TARGET GLOBAL libhwy)
find_package(Boost 1.81 REQUIRED)
tactix_library(compose USES base chess
               PRIVATE PkgConfig::cbc PkgConfig::highway Boost::headers Threads::Threads
                       nlohmann_json::nlohmann_json)
tactix_embed(tactix_compose proof_records BASE ${PROJECT_SOURCE_DIR}/docs FILES composer-proof.json)

# The kernels are built for AVX-512 with its population count (newer Highways add tuned variants), for
# AVX2, and for the platform's baseline.
# Vectors of unknown length (SVE) cannot be kept in arrays.
target_compile_definitions(tactix_compose PUBLIC HWY_WANT_AVX3_DL
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_AVX3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
# Highway includes the file in itself, and its short loops must be unrolled to stay in registers.
set_source_files_properties(kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
