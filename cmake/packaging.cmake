# `cmake --install` and `cpack -G DEB`. docs/install.md lists what goes where.
include(GNUInstallDirs)

install(TARGETS tactix)
install(FILES packaging/tactix.service DESTINATION lib/systemd/system)
install(FILES packaging/tactix.sysusers DESTINATION lib/sysusers.d RENAME tactix.conf)
install(DIRECTORY samples DESTINATION ${CMAKE_INSTALL_DATADIR}/tactix)
install(DIRECTORY docs TYPE DOC)
install(FILES README.md CHANGELOG.md LICENSE packaging/copyright TYPE DOC)
install(CODE "set(tactix [[$<TARGET_FILE:tactix>]])
              set(share [[${CMAKE_INSTALL_DATADIR}]])
              set(web [[${PROJECT_SOURCE_DIR}/web]])
              set(doc [[${CMAKE_INSTALL_DOCDIR}]])
              set(man [[${CMAKE_INSTALL_MANDIR}]])")
install(SCRIPT packaging/install-generated.cmake)
install(SCRIPT packaging/install-licenses.cmake)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Tactix project" CACHE STRING "The package's Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION
    "Tactix finds tactics puzzles in chess games, verifies them with an engine,
trains players on them in a browser, and prints them as worksheets.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# dpkg-shlibdeps adds the libraries; these are what it cannot see.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "stockfish, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "nats-server, fonts-noto-cjk")
file(GLOB CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA packaging/debian/*)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
