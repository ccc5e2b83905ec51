# tactix_web: the pages, bundled by esbuild into the build folder and embedded in the binary.
find_program(TACTIX_NPM npm REQUIRED)
find_program(TACTIX_NODE NAMES node nodejs REQUIRED)

set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(bundle ${CMAKE_CURRENT_BINARY_DIR}/bundle)
set(files index.html app.js app.css qr-code.js icon.svg
          inter.woff2 inter-latin-ext.woff2 inter-cyrillic.woff2 figurines.woff2
          site.webmanifest icon-192.png icon-512.png icon-full.png)
list(TRANSFORM files PREPEND ${bundle}/ OUTPUT_VARIABLE outputs)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/* static/*)

add_custom_command(
  OUTPUT ${outputs}
  COMMAND ${CMAKE_COMMAND} -DNPM=${TACTIX_NPM} -P ${here}/install-packages.cmake
  COMMAND ${TACTIX_NODE} build.js ${bundle}
  DEPENDS ${sources} build.js package-lock.json tsconfig.json
  WORKING_DIRECTORY ${here}
  COMMENT "Bundling the pages"
  VERBATIM)

add_library(tactix_web STATIC)
tactix_embed(tactix_web web_files BASE ${bundle} FILES ${files})
