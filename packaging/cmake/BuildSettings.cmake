if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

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
endif()
add_compile_definitions(QT_NO_KEYWORDS)

# Sets `variable` to the sources and headers below `folder`.
function(patrol_sources variable folder)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    set(${variable} ${found} PARENT_SCOPE)
endfunction()
