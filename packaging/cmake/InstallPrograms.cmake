# The programs, their data, and what a desktop needs to know of them.
set(resources ${PROJECT_SOURCE_DIR}/resources)
set(data_dir ${CMAKE_INSTALL_DATADIR}/patrol-editor)
set(doc_dir ${CMAKE_INSTALL_DATAROOTDIR}/doc/patrol-editor)
find_program(PATROL_GZIP gzip)

# Installs `source` as `name`.gz, as manuals and change logs are expected to be, or as `name` without gzip.
function(patrol_install_compressed source name destination)
    set(configured ${CMAKE_CURRENT_BINARY_DIR}/${name})
    configure_file(${source} ${configured} @ONLY)
    if(PATROL_GZIP)
        execute_process(COMMAND ${PATROL_GZIP} -9nc ${configured} OUTPUT_FILE ${configured}.gz COMMAND_ERROR_IS_FATAL ANY)
        string(APPEND configured .gz)
    endif()
    install(FILES ${configured} DESTINATION ${destination})
endfunction()

set(PATROL_MAINTAINER "The Patrol Editor authors <nobody@patrol-editor.invalid>"
    CACHE STRING "The contact that packages name. The default address reaches nobody")

install(TARGETS patrol)
install(DIRECTORY ${resources}/examples ${resources}/schema DESTINATION ${data_dir})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc_dir})
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${doc_dir})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc_dir} RENAME copyright)
patrol_install_compressed(debian/changelog.in changelog ${doc_dir})
patrol_install_compressed(man/patrol.1.in patrol.1 ${CMAKE_INSTALL_MANDIR}/man1)

if(PATROL_BUILD_EDITOR)
    install(TARGETS patrol-editor BUNDLE DESTINATION .)
    file(GLOB catalogues RELATIVE ${resources}/translations ${resources}/translations/*.ts ${resources}/translations/*.po)
    list(TRANSFORM catalogues REPLACE "(.+)\\..+" "${PROJECT_BINARY_DIR}/ui/\\1.qm")
    install(FILES ${catalogues} DESTINATION ${data_dir}/translations)
    patrol_install_compressed(man/patrol-editor.1.in patrol-editor.1 ${CMAKE_INSTALL_MANDIR}/man1)

    set(share ${CMAKE_INSTALL_DATAROOTDIR})
    install(FILES desktop/patrol-editor.desktop DESTINATION ${share}/applications)
    install(FILES desktop/patrol-editor.xml DESTINATION ${share}/mime/packages)
    install(FILES desktop/app.patrol_editor.PatrolEditor.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES ${resources}/icons/app.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME patrol-editor.svg)
endif()
