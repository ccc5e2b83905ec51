# cmake -DNPM=npm -P install-packages.cmake
#
# Runs `npm ci` unless node_modules already matches the lock file. Every build folder shares
# node_modules, so the record of what is installed is kept there.
set(here ${CMAKE_CURRENT_LIST_DIR})
set(record ${here}/node_modules/.installed-lock)

file(SHA256 ${here}/package-lock.json wanted)
if(EXISTS ${record})
  file(READ ${record} installed)
endif()
if(NOT wanted STREQUAL installed)
  execute_process(COMMAND ${NPM} ci --include=dev WORKING_DIRECTORY ${here} COMMAND_ERROR_IS_FATAL ANY)
  file(WRITE ${record} ${wanted})
endif()
