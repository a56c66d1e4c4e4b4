set(system_units lib/systemd/system)
# Unlike lib/systemd/user, this is also searched under ~/.local.
set(user_units share/systemd/user)

install(FILES system/mazespool.socket DESTINATION ${system_units})
install(FILES user/mazespool.socket DESTINATION ${user_units})
configure_file(install_service.cmake.in install_service.cmake @ONLY)
install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/install_service.cmake)
install(FILES mazespool.sysusers DESTINATION lib/sysusers.d RENAME mazespool.conf)
install(FILES 60-mazespool.rules DESTINATION lib/udev/rules.d)
install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(DIRECTORY ../docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The package needs the fonts that the build asks for.
file(STRINGS ../scripts/packages.txt font_lines REGEX "^build .*fonts-")
string(REGEX MATCHALL " fonts-[a-z0-9-]+" fonts "${font_lines}")
list(TRANSFORM fonts STRIP)
list(JOIN fonts ", " fonts)

set(CPACK_GENERATOR DEB)
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "The mazespool project")
set(CPACK_PACKAGE_DESCRIPTION
    "Makes mazes to suit each child, and prints them now or every evening on an\nESC/POS receipt printer, a pen plotter or an office printer.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "${fonts}, tzdata, init-system-helpers, systemd | systemd-standalone-sysusers")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
file(GLOB CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA debian/*)
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
