find_package(benchmark REQUIRED)

# Debian's Recast has no CMake file.
find_path(RECAST_INCLUDE_DIR DetourCrowd.h PATH_SUFFIXES recastnavigation REQUIRED)
add_library(recast_peers INTERFACE)
target_include_directories(recast_peers SYSTEM INTERFACE ${RECAST_INCLUDE_DIR})
foreach(part IN ITEMS DetourCrowd Detour Recast)
    find_library(${part}_LIBRARY ${part} REQUIRED)
    target_link_libraries(recast_peers INTERFACE ${${part}_LIBRARY})
endforeach()

# Sources in support/ serve both programs, those in ui/ make the window's, and the rest make the core's.
patrol_sources(core_sources ${CMAKE_CURRENT_SOURCE_DIR})
patrol_sources(support_sources ${CMAKE_CURRENT_SOURCE_DIR}/support)
patrol_sources(ui_sources ${CMAKE_CURRENT_SOURCE_DIR}/ui)
list(REMOVE_ITEM core_sources ${support_sources} ${ui_sources})

# Google Benchmark's main() is used unless a source brings its own, as one that needs a QApplication must.
add_library(benchmark_support STATIC ${support_sources})
target_link_libraries(benchmark_support PUBLIC Patrol::tools benchmark::benchmark_main)
target_compile_definitions(benchmark_support PUBLIC PATROL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(patrol-benchmarks ${core_sources})
target_link_libraries(patrol-benchmarks PRIVATE benchmark_support recast_peers Patrol::c)

if(TARGET patrol_ui AND ui_sources)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
    add_executable(patrol-ui-benchmarks ${ui_sources})
    target_link_libraries(patrol-ui-benchmarks PRIVATE benchmark_support patrol_ui Qt6::Test)
endif()

add_custom_target(run_benchmarks COMMAND patrol-benchmarks USES_TERMINAL)
if(TARGET patrol-ui-benchmarks)
    add_dependencies(run_benchmarks patrol-ui-benchmarks)
    add_custom_command(TARGET run_benchmarks POST_BUILD
        COMMAND ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen $<TARGET_FILE:patrol-ui-benchmarks>)
endif()

# Yuka is installed in the build folder, so that the checkout stays clean.
find_program(NPM_PROGRAM npm)
if(NPM_PROGRAM)
    configure_file(yuka/package.json yuka/package.json COPYONLY)
    configure_file(yuka/bench.js yuka/bench.js COPYONLY)
    add_custom_command(TARGET run_benchmarks POST_BUILD
        COMMAND ${NPM_PROGRAM} install --prefix yuka --silent --no-audit --no-fund
        COMMAND ${NPM_PROGRAM} run --prefix yuka --silent bench)
else()
    message(STATUS "npm was not found, so the benchmarks will leave out Yuka")
endif()
