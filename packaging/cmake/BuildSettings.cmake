if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

# A whole build is several times quicker this way, but a rebuild after one small edit is slower.
string(COMPARE EQUAL "${CMAKE_BUILD_TYPE}" Release is_release)
option(PATROL_UNITY_BUILD "Compile each folder as one unit, and the suites with a precompiled header" ${is_release})

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(MSVC)
    add_compile_options(/W4 /utf-8 /fp:precise $<$<BOOL:${PATROL_WERROR}>:/WX>)
else()
    # Fused multiply-add rounds differently, and a run must give the same result on every machine.
    add_compile_options(-ffp-contract=off -fno-math-errno)
    # Designated initialisers leave out the fields that keep their defaults.
    add_compile_options(-Wall -Wextra -Wconversion -Wno-missing-field-initializers $<$<BOOL:${PATROL_WERROR}>:-Werror>)
    # The benchmarks are tuned at -O2, which is also what distributions build with.
    string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
if(MINGW)
    # A folder compiled as one unit has more sections than a plain object file can hold.
    add_compile_options(-Wa,-mbig-obj)
endif()

include(CheckCXXSymbolExists)
check_cxx_symbol_exists(_LIBCPP_VERSION version PATROL_USES_LIBCXX)
check_cxx_symbol_exists(__cpp_lib_to_chars version PATROL_HAS_DOUBLE_FROM_CHARS)
check_cxx_symbol_exists(__cpp_lib_jthread version PATROL_HAS_STOP_TOKEN)
if(NOT PATROL_HAS_STOP_TOKEN)
    # Where libc++ keeps it until version 20.
    add_compile_options(-fexperimental-library)
endif()

if(PATROL_SANITIZE)
    add_compile_options(-fsanitize=${PATROL_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -O1 -g1)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${PATROL_SANITIZE})
endif()
if(PATROL_BUILD_FUZZERS)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
add_compile_definitions(QT_NO_KEYWORDS)

# Sets `variable` to the sources and headers below `folder`.
function(patrol_sources variable folder)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# In a unity build, compiles each of the folders that make up `target` as one unit.
function(patrol_unite_folders target)
    if(NOT PATROL_UNITY_BUILD)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(root ${target} SOURCE_DIR)
    file(GLOB_RECURSE sources RELATIVE ${root} ${root}/*.cpp)
    foreach(source IN LISTS sources)
        # The engines' readers are as large as all the rest of their folder.
        if(source MATCHES "^exchange/(scene|godot|unity)/")
            set(group exchange_${CMAKE_MATCH_1})
        elseif(source MATCHES "^([^/]+)/")
            set(group ${CMAKE_MATCH_1})
        else()
            set(group ${target})
        endif()
        set_source_files_properties(${root}/${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()
