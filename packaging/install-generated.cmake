# Runs at install time: the program that is being installed writes its own man page and completions.
function(install_generated what path)
  cmake_path(ABSOLUTE_PATH path BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
  set(file "$ENV{DESTDIR}${path}")
  message(STATUS "Installing: ${file}")
  cmake_path(GET path PARENT_PATH folder)
  file(INSTALL DESTINATION "${folder}" TYPE DIRECTORY FILES "")
  execute_process(COMMAND "${tactix}" generate ${what} ${ARGN}
                  OUTPUT_FILE "${file}" COMMAND_ERROR_IS_FATAL ANY)
  file(CHMOD "${file}" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
  set(CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_MANIFEST_FILES} "${path}" PARENT_SCOPE)
endfunction()

# Debian's zsh looks in one folder under /usr, and in another under /usr/local.
set(zsh_folder site-functions)
if(CMAKE_INSTALL_PREFIX MATCHES "/usr/?$")
  set(zsh_folder vendor-completions)
endif()

install_generated(man "${man}/man1/tactix.1.gz" COMMAND gzip -9n)
install_generated(bash "${share}/bash-completion/completions/tactix")
install_generated(zsh "${share}/zsh/${zsh_folder}/_tactix")
