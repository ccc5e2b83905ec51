pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-uc icu-i18n)
find_package(Boost 1.81 REQUIRED CONFIG)
find_package(valijson REQUIRED)
tactix_library(base PUBLIC Threads::Threads
               PRIVATE PkgConfig::icu Boost::headers valijson nlohmann_json::nlohmann_json)
target_compile_definitions(tactix_base PRIVATE BOOST_PROCESS_USE_STD_FS)
# Each has heavy headers that no other file needs.
set_source_files_properties(json_schema.cpp subprocess.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
