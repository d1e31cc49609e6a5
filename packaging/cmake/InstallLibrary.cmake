# Patrol::c and Patrol::core, for find_package(Patrol). Only the headers in core/api/patrol are public.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Patrol)

# They are exported apart, since only Patrol::core needs other packages.
foreach(library c core)
    install(TARGETS patrol_${library} EXPORT Patrol-${library}-targets
        COMPONENT library
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT Patrol-${library}-targets FILE ${library}Library.cmake
        NAMESPACE Patrol:: DESTINATION ${package_dir} COMPONENT library)
endforeach()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/api/patrol TYPE INCLUDE COMPONENT library FILES_MATCHING PATTERN *.h)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/bindings DESTINATION ${CMAKE_INSTALL_DATADIR}/patrol-editor COMPONENT library)

write_basic_package_version_file(PatrolConfigVersion.cmake COMPATIBILITY SameMajorVersion)
# Not under its installed name here, where find_package() would take this folder for a package.
install(FILES cmake/PatrolConfig.cmake.in RENAME PatrolConfig.cmake DESTINATION ${package_dir} COMPONENT library)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/PatrolConfigVersion.cmake DESTINATION ${package_dir} COMPONENT library)

# Its paths start from the file itself, so that a tarball can be unpacked anywhere.
file(RELATIVE_PATH libdir_to_includedir ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(patrol.pc.in patrol.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/patrol.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT library)
