pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-uc icu-i18n)
tactix_library(base PUBLIC Threads::Threads PRIVATE PkgConfig::icu)
