pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-uc icu-i18n)
pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET uchardet)
find_package(Boost 1.81 REQUIRED CONFIG)
tactix_library(base USES words
               PUBLIC Threads::Threads Boost::headers nlohmann_json::nlohmann_json
               PRIVATE PkgConfig::icu PkgConfig::sodium PkgConfig::uchardet)
target_compile_definitions(tactix_base PRIVATE BOOST_PROCESS_USE_STD_FS)
# Each has heavy headers that no other file needs.
set_source_files_properties(json.cpp subprocess.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
