tactix_library(api USES http lessons offline personal)
target_compile_definitions(tactix_api PRIVATE TACTIX_VERSION="${PROJECT_VERSION}")
tactix_embed(tactix_api api_description BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES openapi.json)
