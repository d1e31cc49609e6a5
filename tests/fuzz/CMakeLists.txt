set(PATROL_FUZZ_SECONDS 300 CACHE STRING "How long each fuzz_READER target runs")

add_library(fuzz_support OBJECT exercise.cpp number_mutator.cpp)
target_link_libraries(fuzz_support PUBLIC Patrol::tools)

# Makes READER_fuzzer, and fuzz_READER to run it. Its seeds are the project's own files whose names match the patterns.
function(patrol_add_fuzzer reader dictionary)
    add_executable(${reader}_fuzzer ${reader}_fuzzer.cpp)
    target_link_libraries(${reader}_fuzzer PRIVATE fuzz_support)
    target_link_options(${reader}_fuzzer PRIVATE -fsanitize=fuzzer)

    set(folder ${PROJECT_BINARY_DIR}/fuzz/${reader})
    foreach(pattern IN LISTS ARGN)
        file(GLOB_RECURSE seeds ${PROJECT_SOURCE_DIR}/resources/examples/${pattern} ${PROJECT_SOURCE_DIR}/tests/${pattern})
        file(COPY ${seeds} DESTINATION ${folder}/corpus)
    endforeach()

    add_custom_target(fuzz_${reader}
        COMMAND ${reader}_fuzzer corpus -dict=${CMAKE_CURRENT_SOURCE_DIR}/dictionaries/${dictionary}.dict
            -max_total_time=${PATROL_FUZZ_SECONDS} -max_len=16384 -timeout=30 -rss_limit_mb=2560 -verbosity=0
            -print_final_stats=1 -artifact_prefix=${folder}/
        WORKING_DIRECTORY ${folder}
        USES_TERMINAL VERBATIM)
endfunction()

patrol_add_fuzzer(level patrol *.patrol.json)
patrol_add_fuzzer(replay patrol *.replay.json)
patrol_add_fuzzer(tiled tiled *.tmx *.tmj)
patrol_add_fuzzer(ldtk ldtk *.ldtk)
patrol_add_fuzzer(profile patrol *.profile.json)
patrol_add_fuzzer(godot godot *.tscn)
patrol_add_fuzzer(unity unity *.unity)
patrol_add_fuzzer(grid text *.map)
patrol_add_fuzzer(csv text *.csv)
patrol_add_fuzzer(saved patrol *.saved-run)
target_compile_definitions(saved_fuzzer PRIVATE PATROL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
