pkg_check_modules(pangocairo REQUIRED IMPORTED_TARGET pangocairo)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libarchive)
find_package(SQLiteCpp REQUIRED)
find_package(SQLite3 REQUIRED)
tactix_library(formats USES base explanation judge pgn puzzle
               PRIVATE nlohmann_json::nlohmann_json PkgConfig::pangocairo PkgConfig::zip
                       SQLiteCpp SQLite::SQLite3)
