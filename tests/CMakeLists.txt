find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# Every NAME_test.cpp below `folder` is one Qt Test program. The other sources there are shared by those programs.
function(patrol_add_suites folder)
    patrol_sources(shared ${folder})
    set(suites ${shared})
    list(FILTER suites INCLUDE REGEX "_test\\.cpp$")
    list(FILTER shared EXCLUDE REGEX "_test\\.cpp$")

    add_library(${folder}_test_support STATIC ${shared})
    target_link_libraries(${folder}_test_support PUBLIC Qt6::Test rapidcheck ${ARGN})

    foreach(suite IN LISTS suites)
        get_filename_component(name ${suite} NAME_WE)
        add_executable(${name} ${suite})
        target_link_libraries(${name} PRIVATE ${folder}_test_support)
        if(suite MATCHES "/cli/[^/]+$")
            add_dependencies(${name} patrol)
        endif()
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES
            LABELS ${folder}
            TIMEOUT 600
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;RC_PARAMS=seed=1;PATROL_SOURCE_DIR=${PROJECT_SOURCE_DIR};PATROL_BIN_DIR=${PROJECT_BINARY_DIR}/bin")
    endforeach()
endfunction()

patrol_add_suites(core Patrol::core)
if(TARGET patrol_ui AND EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/ui)
    patrol_add_suites(ui patrol_ui core_test_support)
endif()
