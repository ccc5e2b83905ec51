pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-uc icu-i18n)
tactix_library(words USES base PRIVATE PkgConfig::icu)
file(GLOB catalogue CONFIGURE_DEPENDS en/*.json)
tactix_embed(tactix_words english BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${catalogue})
