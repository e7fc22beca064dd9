# What `cmake --install` installs, which is also what an archive holds.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(DIRECTORY include/ TYPE INCLUDE)
install(FILES ${copies} TYPE LIB)
if(WIN32)
    set(shared_folder "${CMAKE_INSTALL_BINDIR}")
else()
    set(shared_folder "${CMAKE_INSTALL_LIBDIR}")
    file(CREATE_LINK ${shared_library} "${built}/${link_name}" SYMBOLIC)
    install(FILES "${built}/${link_name}" TYPE LIB)
endif()
install(PROGRAMS "${built}/${shared_library}" DESTINATION "${shared_folder}")

# Not CMAKE_INSTALL_DOCDIR, which has the name of whichever project asked first.
set(guides "${CMAKE_INSTALL_DATAROOTDIR}/doc/minesweeper")
install(FILES LICENSE-APACHE LICENSE-MIT docs/c.md docs/classic.md docs/classic.zh.md
    DESTINATION "${guides}")
install(DIRECTORY examples/c/tutorial/ DESTINATION "${guides}/sample")

# Not in the build folder itself, where find_package would take them for an installed copy.
set(generated "${PROJECT_BINARY_DIR}/generated")
string(JOIN " " static_needs ${system_libraries} ${drop_unused_code})

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/minesweeper")
configure_package_config_file(
    bindings/c/minesweeper-config.cmake.in "${generated}/minesweeper-config.cmake"
    INSTALL_DESTINATION "${package_folder}"
    PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR shared_folder
    NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)
write_basic_package_version_file(
    "${generated}/minesweeper-config-version.cmake" COMPATIBILITY SameMajorVersion)
install(FILES
    "${generated}/minesweeper-config.cmake"
    "${generated}/minesweeper-config-version.cmake"
    bindings/c/targets.cmake
    DESTINATION "${package_folder}")

file(RELATIVE_PATH libraries_to_headers
    "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(bindings/c/minesweeper.pc.in "${generated}/minesweeper.pc" @ONLY)
install(FILES "${generated}/minesweeper.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
