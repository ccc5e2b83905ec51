find_library(TACTIX_GAVIOTA gaviotatb REQUIRED)
find_path(TACTIX_GAVIOTA_TABLES kpk.gtb.cp4 PATHS /usr/share/gaviotatb/gtb4 REQUIRED)
target_link_libraries(${target} PRIVATE ${TACTIX_GAVIOTA})
target_compile_definitions(${target} PRIVATE GAVIOTA_TABLES="${TACTIX_GAVIOTA_TABLES}")
