# The toolchain for the Debian architecture in DEB_HOST_ARCH, as scripts/package sets it.
set(MAZESPOOL_DEBIAN_ARCH $ENV{DEB_HOST_ARCH})
execute_process(COMMAND dpkg-architecture -f -a${MAZESPOOL_DEBIAN_ARCH} -qDEB_HOST_GNU_TYPE
                OUTPUT_VARIABLE triplet OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET
                COMMAND_ERROR_IS_FATAL ANY)

set(CMAKE_SYSTEM_NAME Linux)
string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR ${triplet})
set(CMAKE_CXX_COMPILER ${triplet}-g++)
set(PKG_CONFIG_EXECUTABLE ${triplet}-pkg-config)
# The build runs mazespool-draw once, for its manual page.
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE ${MAZESPOOL_DEBIAN_ARCH})
