add_subdirectory(cli)
if(PATROL_BUILD_EDITOR)
    add_subdirectory(editor)
endif()
