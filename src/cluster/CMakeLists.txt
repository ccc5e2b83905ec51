# Through pkg-config, because the CMake package in Debian's libnats-dev is broken.
pkg_check_modules(nats REQUIRED IMPORTED_TARGET GLOBAL libnats)
tactix_library(cluster USES engines pipeline PUBLIC PkgConfig::nats)
target_compile_definitions(tactix_cluster PRIVATE TACTIX_RELEASE="${PROJECT_VERSION}")
tactix_embed(tactix_cluster message_schemas BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES messages.json)
