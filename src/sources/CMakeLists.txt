pkg_check_modules(packing REQUIRED IMPORTED_TARGET libarchive zlib)
pkg_check_modules(curl REQUIRED IMPORTED_TARGET libcurl>=7.85)
tactix_library(sources USES base
               PRIVATE PkgConfig::packing PkgConfig::curl nlohmann_json::nlohmann_json)
