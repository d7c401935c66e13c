# `cmake --install`, find_package(ration), and the .deb that `cpack` makes of them.
include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/ration")

install(TARGETS ration_solvers EXPORT ration ARCHIVE)
install(DIRECTORY include/ration TYPE INCLUDE)
install(EXPORT ration NAMESPACE ration:: FILE ration-config.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(ration-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/ration-config-version.cmake" DESTINATION "${package_folder}")
install(FILES LICENSE TYPE DOC RENAME copyright)

if(NOT RATION_CLI)
  return()
endif()

add_custom_command(OUTPUT ration.1 ration.bash DEPENDS ration_cli
  COMMAND ration_cli --man-page > ration.1
  COMMAND ration_cli --completion > ration.bash)
add_custom_target(ration_manual ALL DEPENDS ration.1 ration.bash)
install(TARGETS ration_cli RUNTIME)
install(FILES "${PROJECT_BINARY_DIR}/ration.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${PROJECT_BINARY_DIR}/ration.bash" RENAME ration
  DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(DIRECTORY schemas DESTINATION "${CMAKE_INSTALL_DATADIR}/ration")
install(FILES README.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC PATTERN __pycache__ EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The ration project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libxlsxwriter4")
include(CPack)
