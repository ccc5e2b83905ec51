pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-uc icu-i18n)
tactix_library(words PRIVATE PkgConfig::icu nlohmann_json::nlohmann_json)
file(GLOB languages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/locales/*.json)
tactix_embed(tactix_words locales BASE ${PROJECT_SOURCE_DIR}/locales FILES ${languages})
