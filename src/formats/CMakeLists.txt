pkg_check_modules(pangocairo REQUIRED IMPORTED_TARGET pangocairo)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(png REQUIRED IMPORTED_TARGET libpng)
find_package(SQLiteCpp REQUIRED)
find_package(SQLite3 REQUIRED)
tactix_library(formats USES base explanation judge pgn puzzle
               PRIVATE nlohmann_json::nlohmann_json PkgConfig::pangocairo PkgConfig::zip
                       PkgConfig::png SQLiteCpp SQLite::SQLite3)
