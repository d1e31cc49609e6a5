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
target_link_libraries(benchmark_support PUBLIC Patrol::core benchmark::benchmark_main)
target_compile_definitions(benchmark_support PUBLIC PATROL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(patrol-benchmarks ${core_sources})
target_link_libraries(patrol-benchmarks PRIVATE benchmark_support recast_peers)

if(TARGET patrol_ui AND ui_sources)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
    add_executable(patrol-ui-benchmarks ${ui_sources})
    target_link_libraries(patrol-ui-benchmarks PRIVATE benchmark_support patrol_ui Qt6::Test)
endif()
