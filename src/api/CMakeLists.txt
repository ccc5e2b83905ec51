tactix_library(api USES formats train http PRIVATE PkgConfig::sodium nlohmann_json::nlohmann_json)
target_compile_definitions(tactix_api PRIVATE TACTIX_VERSION="${PROJECT_VERSION}")
tactix_embed(tactix_api api_description BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES openapi.json)
