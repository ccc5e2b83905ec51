# tactix_web: the pages, bundled by esbuild into the build folder and embedded in the binary.
find_program(TACTIX_NPM npm REQUIRED)
find_program(TACTIX_NODE NAMES node nodejs REQUIRED)

set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(bundle ${CMAKE_CURRENT_BINARY_DIR}/bundle)
# It lists all the other files, and so is written last.
set(service_worker ${bundle}/service-worker.js)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/* static/* worker/*)

add_custom_command(
  OUTPUT ${service_worker}
  COMMAND ${CMAKE_COMMAND} -DNPM=${TACTIX_NPM} -P ${here}/install-packages.cmake
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${bundle}
  COMMAND ${TACTIX_NODE} build.js ${bundle}
  DEPENDS ${sources} build.js package-lock.json tsconfig.json
  WORKING_DIRECTORY ${here}
  COMMENT "Bundling the pages"
  VERBATIM)

add_library(tactix_web STATIC)
tactix_embed(tactix_web web_files BASE ${bundle} MADE_WITH ${service_worker})
