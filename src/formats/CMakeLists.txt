pkg_check_modules(pangocairo REQUIRED IMPORTED_TARGET pangocairo)
tactix_library(formats USES base pgn puzzle
               PRIVATE nlohmann_json::nlohmann_json PkgConfig::pangocairo)
