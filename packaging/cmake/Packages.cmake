# `cpack` makes a tarball, and with -G DEB a Debian package.
set(CPACK_GENERATOR TGZ)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_NAME patrol-editor)
set(CPACK_PACKAGE_VENDOR "The Patrol Editor authors")
set(CPACK_PACKAGE_CONTACT ${PATROL_MAINTAINER})
set(CPACK_PACKAGE_FILE_NAME ${CPACK_PACKAGE_NAME}-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for guards' patrol routes and behaviours")
set(CPACK_PACKAGE_DESCRIPTION "\
Patrol Editor is for level designers of stealth games, and for people who
teach or study game AI. Draw routes and walls, build guards' state machines,
play the encounter, and ask what is seen and whether it can be passed.

The package also has the patrol command, which needs no display, and the
simulation as a library for games in C, C++ and C#.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
# What a program that links Patrol::core needs.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "libboost-dev, libfmt-dev, libpolyclipping-dev, pkgconf")
if(PATROL_BUILD_EDITOR)
    # Plugins are loaded while running, so dpkg-shlibdeps cannot see them. From Qt 6.7, Debian ships the SVG ones apart.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.7)")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-noto-cjk | fonts-wqy-microhei")
endif()

include(CPack)
