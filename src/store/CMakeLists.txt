find_package(SQLiteCpp REQUIRED)
find_package(SQLite3 REQUIRED)
tactix_library(store USES pgn puzzle rating review
               PRIVATE SQLiteCpp SQLite::SQLite3 PkgConfig::sodium nlohmann_json::nlohmann_json)

file(GLOB migrations CONFIGURE_DEPENDS migrations/*/*.sql)
tactix_embed(tactix_store migrations BASE ${CMAKE_CURRENT_SOURCE_DIR}/migrations
             FILES ${migrations})
