# Compiles each language's catalogues, and embeds them in patrol_ui under :/translations.
find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogues CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.ts ${CMAKE_CURRENT_LIST_DIR}/*.po)
set(compiled_catalogues)
foreach(catalogue IN LISTS catalogues)
    get_filename_component(name ${catalogue} NAME_WE)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    if(catalogue MATCHES "\\.po$")
        set(converted ${CMAKE_CURRENT_BINARY_DIR}/${name}.ts)
        add_custom_command(OUTPUT ${converted} DEPENDS ${catalogue} VERBATIM
            COMMAND Qt6::lconvert ${catalogue} -o ${converted})
        set(catalogue ${converted})
    endif()
    add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue} VERBATIM
        COMMAND Qt6::lrelease -silent -nounfinished ${catalogue} -qm ${compiled})
    list(APPEND compiled_catalogues ${compiled})
endforeach()

qt_add_resources(patrol_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogues})
