pkg_check_modules(packing REQUIRED IMPORTED_TARGET libarchive libzstd zlib)
pkg_check_modules(curl REQUIRED IMPORTED_TARGET libcurl>=7.85)
find_library(TACTIX_BZIP2 bz2 REQUIRED)
tactix_library(sources USES base
               PRIVATE PkgConfig::packing ${TACTIX_BZIP2} PkgConfig::curl
                       nlohmann_json::nlohmann_json)
