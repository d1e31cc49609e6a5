# Patrol::core, for find_package(Patrol). Only the headers in core/api/patrol are public.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Patrol)

install(TARGETS patrol_core EXPORT PatrolTargets
    ARCHIVE COMPONENT library
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/api/patrol TYPE INCLUDE COMPONENT library FILES_MATCHING PATTERN *.h)
install(EXPORT PatrolTargets NAMESPACE Patrol:: DESTINATION ${package_dir} COMPONENT library)

write_basic_package_version_file(PatrolConfigVersion.cmake COMPATIBILITY SameMajorVersion)
# Not under its installed name here, where find_package() would take this folder for a package.
install(FILES cmake/PatrolConfig.cmake.in RENAME PatrolConfig.cmake DESTINATION ${package_dir} COMPONENT library)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/PatrolConfigVersion.cmake DESTINATION ${package_dir} COMPONENT library)
