add_subdirectory(cli)
if(PATROL_BUILD_EDITOR AND EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/editor/CMakeLists.txt)
    add_subdirectory(editor)
endif()
